import { fitName } from '../../files/limits.ts';
import { freshSeed } from '../../match/play-seed.ts';
import { HOTSEAT, startRecord } from '../../match/record.ts';
import type { ScenarioEditor } from '../../store/editor/scenario-editor.ts';
import { notify } from '../../store/notices.ts';
import { PATHS } from '../paths.ts';
import { startGame } from '../play/start-game.ts';
import type { GameEditor } from './game-editor.ts';
import { showProblem } from './show-problem.ts';

/** If the open scenario cannot be played, this says why and shows where. */
export function ensurePlayable({ parts }: GameEditor, editor: ScenarioEditor): boolean {
  const error = editor.state.problems.find(({ severity }) => severity === 'error');
  if (!error) return true;
  notify({ tone: 'refusal', text: `Mend this first. ${error.message}` });
  showProblem(parts, editor, error);
  return false;
}

/** The game takes its own copy of the scenario, so later edits never reach it. */
export function playTest(gameEditor: GameEditor, editor: ScenarioEditor): void {
  if (!ensurePlayable(gameEditor, editor)) return;
  const { game } = gameEditor.screen;
  const { key, tab, value: scenario } = editor.state;
  const name = fitName(`Play test: ${editor.content.name}`);
  const record = startRecord(game.rules, scenario, freshSeed(), { name, ...HOTSEAT });
  void startGame(game, record, { back: PATHS.editor(key, tab) });
}
