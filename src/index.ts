export { STANDARD_SCENARIOS } from './games/salvage-wars/content/scenarios.ts';
export { act, checkOrder } from './games/salvage-wars/rules/act.ts';
export { applyEvent } from './games/salvage-wars/rules/apply.ts';
export { attackOdds } from './games/salvage-wars/rules/combat/attack.ts';
export { imagine } from './games/salvage-wars/rules/imagine.ts';
export { legalOrders } from './games/salvage-wars/rules/legal-orders.ts';
export { reachable } from './games/salvage-wars/rules/movement/reach.ts';
export { newGame } from './games/salvage-wars/rules/new-game.ts';
export { activeSide } from './games/salvage-wars/rules/state.ts';
export { scoreOf } from './games/salvage-wars/rules/victory.ts';
export { viewFor } from './games/salvage-wars/rules/view.ts';
export { eventsFor } from './games/salvage-wars/rules/visibility.ts';
export { distance } from './hex/coords.ts';
export { type Difference } from './match/audit.ts';
export { firstDifference } from './games/salvage-wars/files/record.ts';
export { historyOf } from './games/salvage-wars/files/record.ts';
export { LIMITS } from './files/limits.ts';
export { mapProblems } from './files/check-map.ts';
export { problemsOf, rulesetProblems } from './games/salvage-wars/files/problems/problems.ts';
export {
  parseGame,
  parseMap,
  parseRuleset,
  parseScenario,
  readFile,
} from './games/salvage-wars/files/read/read-file.ts';
export { newRecord } from './games/salvage-wars/files/record.ts';
export { writeMap } from './files/write.ts';
export { writeGame, writeRuleset, writeScenario } from './games/salvage-wars/files/write.ts';

export type { Battle } from './games/salvage-wars/rules/combat/attack.ts';
export type { GameEvent, SeenEvent } from './games/salvage-wars/rules/events.ts';
export type { Guesses } from './games/salvage-wars/rules/imagine.ts';
export type { Destination } from './games/salvage-wars/rules/movement/reach.ts';
export type { Order } from './games/salvage-wars/rules/orders.ts';
export type { Complex, Grade, Unit, UnitType } from './games/salvage-wars/rules/pieces.ts';
export type { Side } from './core/sides.ts';
export type { Refusal, Result } from './core/result.ts';
export type { CombatResult, Ruleset } from './games/salvage-wars/rules/ruleset.ts';
export type { Scenario } from './games/salvage-wars/rules/scenario.ts';
export type { GameState, Outcome, Phase, Score } from './games/salvage-wars/rules/state.ts';
export type { View } from './games/salvage-wars/rules/view.ts';
export type { Viewer } from './core/sides.ts';
export type { Hex } from './hex/coords.ts';
export type { HexMap } from './hex/map.ts';

export { hintFor, type Hint } from './games/salvage-wars/ai/hint.ts';
export { PLAYER_NAMES, type PlayerName } from './games/salvage-wars/ai/player-names.ts';
export { nextOrders } from './games/salvage-wars/ai/players.ts';
export {
  playGame,
  recordGame,
  type GameResult,
  type Players,
} from './games/salvage-wars/ai/simulate/play-game.ts';
export { playSeriesGame, type SalvageSeries as Series } from './games/salvage-wars/ai/simulate/series.ts';
export {
  EMPTY_TALLY,
  mergeTallies,
  summarize,
  tallyOf,
  type Summary,
  type Tally,
} from './games/salvage-wars/ai/simulate/tally.ts';
export type { Problem } from './games/salvage-wars/files/problems/problems.ts';
export type { FileKind, ReadError, ReadFile } from './games/salvage-wars/files/read/read-file.ts';
export type {
  SalvageEntry as Entry,
  SalvageRecord as GameRecord,
} from './games/salvage-wars/files/record.ts';
export type { GameDetails } from './match/record.ts';
