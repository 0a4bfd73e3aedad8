import type { Catalog } from '../../core/catalog.ts';
import type { GameTypes } from '../../core/rules.ts';
import { quoted } from '../../core/text.ts';
import { newId } from '../../storage/layout.ts';
import type { DraftContent, Scan } from '../../storage/workshop-entry.ts';
import { saveDraft } from '../../storage/workshop.ts';
import { checkedDraft } from '../../store/editor/draft-form.ts';
import { notify } from '../../store/notices.ts';
import { PATHS } from '../paths.ts';
import { navigate } from '../routes.ts';
import type { GameScreen } from '../screen.ts';
import { formFor, gameEditorFor, loadGameEditor, type GameEditor } from './game-editor.ts';

type Screens = Catalog<GameScreen>;

async function add(game: GameEditor, content: DraftContent, scan: Scan | null = null): Promise<string> {
  const key = newId();
  await saveDraft({ key, revision: 0, draft: checkedDraft(formFor(game, content), content, scan) });
  return key;
}

/** Adds to the player's list, and gives the new key. What cannot be stored is kept in this tab. */
export const addDraft = async (
  screens: Screens,
  content: DraftContent,
  scan: Scan | null = null,
): Promise<string> => add(await gameEditorFor(screens, content.format), content, scan);

export const startDraft = async (screens: Screens, content: DraftContent): Promise<void> =>
  navigate(PATHS.editor(await addDraft(screens, content)));

/** Stores what a file held, and opens it. */
export async function importDraft(screens: Screens, content: DraftContent): Promise<void> {
  await startDraft(screens, content);
  notify({ tone: 'info', text: `${quoted(content.name)} is now in your list in the editor.` });
}

/** Opens a new scenario that starts at this moment. It shows both sides' secrets, so ask the player first. */
export async function editMoment(screen: GameScreen, view: GameTypes['view']): Promise<void> {
  const game = await loadGameEditor(screen);
  const { scenario, note } = game.parts.scenarioAt(view);
  navigate(PATHS.editor(await add(game, scenario)));
  if (note) notify({ tone: 'info', text: note });
}
