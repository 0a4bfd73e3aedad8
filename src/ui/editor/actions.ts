import { count } from '../../core/text.ts';
import { fitName } from '../../files/limits.ts';
import { fileNameFor } from '../../files/write.ts';
import { newRecord } from '../../games/salvage-wars/files/record.ts';
import { SALVAGE_WARS } from '../../games/salvage-wars/game.ts';
import { HOTSEAT } from '../../match/record.ts';
import { designOf, faultsIn, fileOf, kindOf, type Design } from '../../store/editor/designs.ts';
import { useEditor } from '../../store/editor/editor.ts';
import { useHand } from '../../store/editor/hand.ts';
import { notify } from '../../store/notices.ts';
import { download } from '../kit/download.ts';
import { PATHS } from '../paths.ts';
import { freshSeed, startGame } from '../play/start-game.ts';
import { showProblem } from './show-problem.ts';

export function exportDesign(design: Design, faults: number): void {
  download(fileNameFor(design.name, kindOf(design)), fileOf(design));
  if (faults > 0)
    notify({
      tone: 'info',
      text: `This draft has ${count(faults, 'error')}. Its file opens in the editor, but cannot be played yet.`,
    });
}

export function exportOpenWork(): void {
  const { scenario, kind, problems } = useEditor.getState();
  exportDesign(designOf(scenario, kind), faultsIn(problems));
}

/** If the open work cannot be played, this says why and shows where. */
export function ensurePlayable(): boolean {
  const error = useEditor.getState().problems.find(({ severity }) => severity === 'error');
  if (!error) return true;
  notify({ tone: 'refusal', text: `Mend this first. ${error.message}` });
  showProblem(error);
  return false;
}

/** The game takes its own copy of the scenario, so later edits never reach it. */
export function playTest(): void {
  if (!ensurePlayable()) return;
  const { key, scenario, kind } = useEditor.getState();
  const name = fitName(`Play test: ${designOf(scenario, kind).name}`);
  const record = newRecord(scenario, freshSeed(), { name, ...HOTSEAT });
  void startGame(SALVAGE_WARS, record, { back: PATHS.editor(key ?? '', useHand.getState().tab) });
}
