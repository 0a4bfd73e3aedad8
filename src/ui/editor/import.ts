import { isSetup, type KnownState } from '../../games/salvage-wars/rules/state.ts';
import { newId } from '../../storage/layout.ts';
import type { Scan } from '../../storage/workshop-entry.ts';
import { saveDraft } from '../../storage/workshop.ts';
import { draftOf, scenarioAt, type Design } from '../../store/editor/designs.ts';
import { notify } from '../../store/notices.ts';
import { PATHS } from '../paths.ts';
import { navigate } from '../routes.ts';

/** Adds to the player's list, and gives the new key. What cannot be stored is kept in this tab. */
export async function addWork(design: Design, scan: Scan | null = null): Promise<string> {
  const key = newId();
  await saveDraft({ key, revision: 0, draft: draftOf(design, scan) });
  return key;
}

export const startWork = async (design: Design): Promise<void> =>
  navigate(PATHS.editor(await addWork(design)));

/** Stores a scenario, map or ruleset as `readFile` gave it, and opens it. */
export async function importToWorkshop({ value }: { readonly value: Design }): Promise<void> {
  await startWork(value);
  notify({ tone: 'info', text: `“${value.name}” is now in your list in the editor.` });
}

/** Opens a new scenario that starts at this moment. It shows both sides' programs, so ask first if they are secret. */
export async function editMoment(state: KnownState): Promise<void> {
  await startWork(scenarioAt(state));
  if (isSetup(state.phase) || state.turn === 0)
    notify({ tone: 'info', text: 'Set-up was not finished, so this scenario starts from the beginning.' });
  else if (state.phase === 'over')
    notify({ tone: 'info', text: 'This game was over. Change its damage or last turn if play is to go on.' });
}
