import { createContext, use } from 'react';
import type { Catalog } from '../core/catalog.ts';
import type { Designer } from './editor/designer.ts';
import type { GameScreen } from './screen.ts';

/** What the page's entry hands to the shared screens, which name no game themselves. */
export interface AppParts {
  readonly games: Catalog;
  readonly screens: Catalog<GameScreen>;
  /** Only for the games whose pieces a player designs. */
  readonly designers: Catalog<Designer>;
  /** By id, so that a game can be offered before it is loaded. */
  readonly gameNames: Readonly<Record<string, string>>;
  /** The game that an address means when it names none. It is loaded with the page. */
  readonly frontDoor: GameScreen;
  readonly startWorker: () => Worker;
}

export const AppContext = createContext<AppParts | null>(null);

export function useApp(): AppParts {
  const app = use(AppContext);
  if (!app) throw new Error('This screen needs the list of games.');
  return app;
}
