export { STANDARD_SCENARIOS } from './content/scenarios.ts';
export { act, checkOrder } from './engine/act.ts';
export { applyEvent } from './engine/apply.ts';
export { attackOdds } from './engine/combat/attack.ts';
export { imagine } from './engine/imagine.ts';
export { legalOrders } from './engine/legal-orders.ts';
export { reachable } from './engine/movement/reach.ts';
export { newGame } from './engine/new-game.ts';
export { activeSide } from './engine/state.ts';
export { scoreOf } from './engine/victory.ts';
export { viewFor } from './engine/view.ts';
export { eventsFor } from './engine/visibility.ts';
export { distance } from './hex/coords.ts';
export { firstDifference, type Difference } from './records/audit.ts';
export { historyOf } from './records/history.ts';
export { LIMITS } from './records/limits.ts';
export { mapProblems, problemsOf, rulesetProblems } from './records/problems/problems.ts';
export { parseGame, parseMap, parseRuleset, parseScenario, readFile } from './records/read/read-file.ts';
export { newRecord } from './records/record.ts';
export { writeGame, writeMap, writeRuleset, writeScenario } from './records/write.ts';

export type { Battle } from './engine/combat/attack.ts';
export type { GameEvent, SeenEvent } from './engine/events.ts';
export type { Guesses } from './engine/imagine.ts';
export type { Destination } from './engine/movement/reach.ts';
export type { Order } from './engine/orders.ts';
export type { Complex, Grade, Side, Unit, UnitType } from './engine/pieces.ts';
export type { Refusal, Result } from './engine/result.ts';
export type { CombatResult, Ruleset } from './engine/ruleset.ts';
export type { Scenario } from './engine/scenario.ts';
export type { GameState, Outcome, Phase, Score } from './engine/state.ts';
export type { View, Viewer } from './engine/view.ts';
export type { Hex } from './hex/coords.ts';
export type { HexMap } from './hex/map.ts';

export { hintFor, type Hint } from './ai/hint.ts';
export { PLAYER_NAMES, type PlayerName } from './ai/player-names.ts';
export { nextOrders } from './ai/players.ts';
export { playGame, recordGame, type GameResult, type Players } from './ai/simulate/play-game.ts';
export { playSeriesGame, type Series } from './ai/simulate/series.ts';
export {
  EMPTY_TALLY,
  mergeTallies,
  summarize,
  tallyOf,
  type Summary,
  type Tally,
} from './ai/simulate/tally.ts';
export type { FileKind } from './records/kinds.ts';
export type { Problem } from './records/problems/problems.ts';
export type { ReadError, ReadFile } from './records/read/read-file.ts';
export type { Entry, GameDetails, GameRecord } from './records/record.ts';
