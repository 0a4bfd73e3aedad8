import type { GameTypes } from '../../core/rules.ts';
import { quoted } from '../../core/text.ts';
import { newId } from '../../storage/layout.ts';
import type { DraftContent, Scan } from '../../storage/draft-entry.ts';
import { saveDraft } from '../../storage/drafts.ts';
import { checkedDraft, plainForm, type DraftForm } from '../../store/editor/draft-form.ts';
import { notify } from '../../store/notices.ts';
import type { AppParts } from '../app-context.ts';
import { PATHS } from '../paths.ts';
import { navigate } from '../routes.ts';
import type { GameScreen } from '../screen.ts';
import { plainKindOf } from './designer.ts';
import { formFor, gameEditorFor, loadGameEditor } from './game-editor.ts';

type Editors = Pick<AppParts, 'screens' | 'designers'>;

async function add(form: DraftForm, content: DraftContent, scan: Scan | null = null): Promise<string> {
  const key = newId();
  await saveDraft({ key, revision: 0, draft: checkedDraft(form, content, scan) });
  return key;
}

/** Adds to the player's list, and gives the new key. What cannot be stored is kept in this tab. */
export async function addDraft(
  app: Editors,
  content: DraftContent,
  scan: Scan | null = null,
): Promise<string> {
  const plain = await plainKindOf(app, content);
  const form = plain ? plainForm(plain) : formFor(await gameEditorFor(app.screens, content.format), content);
  return add(form, content, scan);
}

export const startDraft = async (app: Editors, content: DraftContent): Promise<void> =>
  navigate(PATHS.editor(await addDraft(app, content)));

/** Stores what a file held, and opens it. */
export async function importDraft(app: Editors, content: DraftContent): Promise<void> {
  await startDraft(app, content);
  const place = (await plainKindOf(app, content)) ? 'workshop' : 'editor';
  notify({ tone: 'info', text: `${quoted(content.name)} is now in your list in the ${place}.` });
}

/** Opens a new scenario that starts at this moment. It shows both sides' secrets, so ask the player first. */
export async function editMoment(screen: GameScreen, view: GameTypes['view']): Promise<void> {
  const game = await loadGameEditor(screen);
  const { scenario, note } = game.parts.scenarioAt(view);
  navigate(PATHS.editor(await add(formFor(game, scenario), scenario)));
  if (note) notify({ tone: 'info', text: note });
}
