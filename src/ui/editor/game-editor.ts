import { loadKnown, type Catalog } from '../../core/catalog.ts';
import type { Formats } from '../../core/formats.ts';
import type { DraftContent } from '../../storage/draft-entry.ts';
import { kindOf } from '../../store/editor/content.ts';
import type { DraftForm } from '../../store/editor/draft-form.ts';
import { scenarioForm } from '../../store/editor/scenario-form.ts';
import type { GameScreen } from '../screen.ts';
import type { EditorParts } from './parts.ts';

/** All of one game that the editor works with. */
export interface GameEditor {
  readonly screen: GameScreen;
  readonly parts: EditorParts;
  readonly formats: Formats;
}

export async function loadGameEditor(screen: GameScreen): Promise<GameEditor> {
  const [parts, formats] = await Promise.all([screen.editor(), screen.game.formats()]);
  return { screen, parts, formats };
}

/** Takes a game's id or one of its formats. A map on its own belongs to the game that its format names. */
export const gameEditorFor = async (screens: Catalog<GameScreen>, idOrFormat: string): Promise<GameEditor> =>
  loadGameEditor(await loadKnown(screens, idOrFormat));

export const formFor = (game: GameEditor, content: DraftContent): DraftForm =>
  scenarioForm(game.parts, game.formats.scenario, kindOf(content));
