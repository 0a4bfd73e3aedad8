import { createContext, use, type ComponentType, type ReactNode } from 'react';
import type { Theme } from '../art/palette.ts';
import type { ThumbnailScene } from '../art/thumbnail.ts';
import type { Traces } from '../art/traces.ts';
import type { Animation } from '../board/animation.ts';
import type { Scene } from '../board/scene.ts';
import type { Game } from '../core/game.ts';
import type { Failure } from '../core/result.ts';
import type { GameTypes } from '../core/rules.ts';
import type { Side } from '../core/sides.ts';
import type { Hex } from '../hex/coords.ts';
import type { PlayDialog, SelectionRules } from '../store/session.ts';
import type { EditorParts } from './editor/parts.ts';
import type { NewGameParts } from './home/parts.ts';
import type { LessonParts } from './lessons/parts.ts';
import type { Sound } from './map/sounds.ts';
import type { Marks } from './play/intent.ts';
import type { ReplayParts } from './replay/parts.ts';
import type { LogLine } from './table/log-line.ts';

/** What a route adds to a game's play screen: a lesson's coach, say, or a way back to the editor. */
export interface PlayExtras {
  /** Laid over the map. */
  readonly overlay?: ReactNode;
  /** Under the map. */
  readonly footer?: ReactNode;
  readonly marks?: Marks;
  /** These take the place of the usual ones. */
  readonly dialogs?: Readonly<Partial<Record<PlayDialog, ReactNode>>>;
  /** For the result dialog: what follows the game's own account, and the buttons that follow Home. */
  readonly ending?: { readonly note: ReactNode; readonly actions: ReactNode };
}

/** One figure of a side's standing, such as its score. */
export interface StandingFigure {
  readonly value: string;
  /** Three letters or so. */
  readonly unit: string;
  readonly meaning: string;
  readonly alarming?: boolean;
}

/** All of a game that needs a browser. Everything here works from Views and seen events. */
export interface GameScreen<T extends GameTypes = GameTypes, Selection = unknown> {
  readonly game: Game<T>;
  /** The map and the pieces. `selected` are ids of pieces. */
  scene(view: T['view'], theme: Theme, selected?: readonly string[]): Scene;
  /** A small picture, from what `Game.preview` gave. With an empty preview it is the map alone. */
  thumbnail(scenario: T['scenario'], preview: Partial<T['view']>, theme: Theme): ThumbnailScene;
  animation(events: readonly T['seen'][], before: T['view']): Animation;
  /** The moves and battles among some events, which stay on the map after the enemy's turn. */
  traces(events: readonly T['seen'][]): Traces;
  /** Up to three figures that are always in sight, the score first. */
  standing(view: T['view'], side: Side): readonly StandingFigure[];
  /** Where a side's units are. */
  forces(view: T['view'], side: Side): readonly Hex[];
  /** Its counters may be too small to tell apart with the whole map in view, on any screen. */
  readonly largeTable?: boolean;
  /** A hex that must be in sight while these events are shown with reduced motion. */
  focus(events: readonly T['seen'][]): Hex | null;
  sounds(events: readonly T['seen'][]): Sound[];
  describe(events: readonly T['seen'][], scenario: T['scenario']): LogLine[];
  /** A hex and everything in it, in words. */
  describeHex(view: T['view'], hex: Hex): string;
  /** The names of this turn's phases, in order, by `Status.phase`. */
  phases(view: T['view']): Readonly<Record<string, string>>;
  /** What a side does before play passes, where that is less than a turn: "execution", say. */
  readonly passesAfter?: string;
  lastTurn(scenario: T['scenario']): number | null;
  editor(): Promise<EditorParts<T>>;
  readonly selection: SelectionRules<T, Selection>;
  /** Fills a `PlayScreen` from the session in context. */
  readonly Play: ComponentType<PlayExtras>;
  newGame(): Promise<NewGameParts<T>>;
  replay(): Promise<ReplayParts<T>>;
  lessons(): Promise<LessonParts<T, Selection>>;
}

export const NO_SUCH_GAME: Failure = {
  code: 'newer',
  message: 'This version does not have that game. Reload the page to update.',
};

export const ScreenContext = createContext<GameScreen | null>(null);

/** The screen of the game in view. */
export function useScreen(): GameScreen {
  const screen = use(ScreenContext);
  if (!screen) throw new Error('This part of the page needs a game.');
  return screen;
}
