export { LIMITS } from './files/limits.ts';
export { PLAYER_NAMES } from './games/salvage-wars/ai/player-names.ts';
export { EMPTY_TALLY } from './games/salvage-wars/ai/simulate/tally.ts';
export * from './games/salvage-wars/api/computer.ts';
export * from './games/salvage-wars/api/questions.ts';
export {
  act,
  activeSide,
  applyEvent,
  eventsFor,
  firstDifference,
  historyOf,
  legalOrders,
  newGame,
  newRecord,
  problemsOf,
  rulesetProblems,
  viewFor,
  writeGame,
  writeRuleset,
  writeScenario,
} from './games/salvage-wars/api/shared.ts';
export { STANDARD_SCENARIOS } from './games/salvage-wars/content/scenarios.ts';
export {
  parseGame,
  parseMap,
  parseRuleset,
  parseScenario,
  readFile,
} from './games/salvage-wars/files/read/read-file.ts';
export * from './match/map-api.ts';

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
export type { Difference } from './match/audit.ts';
export type { Hint } from './games/salvage-wars/ai/hint.ts';
export type { PlayerName } from './games/salvage-wars/ai/player-names.ts';
export type { GameResult, Players } from './games/salvage-wars/ai/simulate/play-game.ts';
export type { SalvageSeries as Series } from './games/salvage-wars/ai/simulate/series.ts';
export type { Summary, Tally } from './games/salvage-wars/ai/simulate/tally.ts';
export type { Problem } from './games/salvage-wars/files/problems/problems.ts';
export type { FileKind, ReadError, ReadFile } from './games/salvage-wars/files/read/read-file.ts';
export type {
  SalvageEntry as Entry,
  SalvageRecord as GameRecord,
} from './games/salvage-wars/files/record.ts';
export type { GameDetails } from './match/record.ts';
