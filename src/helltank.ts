export { LIMITS } from './files/limits.ts';
export { PLAYER_NAMES } from './games/helltank/ai/players.ts';
export * from './games/helltank/api/computer.ts';
export * from './games/helltank/api/imagine.ts';
export * from './games/helltank/api/questions.ts';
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
  parseGame,
  parseMap,
  parseRuleset,
  parseScenario,
  problemsOf,
  readFile,
  rulesetProblems,
  viewFor,
  writeGame,
  writeRuleset,
  writeScenario,
} from './games/helltank/api/shared.ts';
export { STANDARD_SCENARIOS } from './games/helltank/content/scenarios.ts';
export * from './match/map-api.ts';

export type { Problem } from './core/formats.ts';
export type { Refusal, Result } from './core/result.ts';
export type { Side, Viewer } from './core/sides.ts';
export type { HelltankHint as Hint } from './games/helltank/ai/hint.ts';
export type { PlayerName } from './games/helltank/ai/players.ts';
export type { GameResult, Players } from './games/helltank/ai/simulate/play-game.ts';
export type { Tally } from './games/helltank/ai/simulate/report.ts';
export type { HelltankSeries as Series } from './games/helltank/ai/simulate/simulator.ts';
export type * from './games/helltank/api/types.ts';
export type { Odds } from './games/helltank/rules/combat/odds.ts';
export type { HelltankTypes } from './games/helltank/rules/contract.ts';
export type { GameEvent, SeenEvent } from './games/helltank/rules/events.ts';
export type { Destination } from './games/helltank/rules/movement/reach.ts';
export type { NewGameOptions } from './games/helltank/rules/new-game.ts';
export type { Notes } from './games/helltank/rules/notes.ts';
export type { Order } from './games/helltank/rules/orders.ts';
export type { Mine, Reserve, Unit, Weapon } from './games/helltank/rules/pieces.ts';
export type { Period, Round, Ruleset, UnitType, WeaponKind } from './games/helltank/rules/ruleset.ts';
export type { Edge, Scenario } from './games/helltank/rules/scenario.ts';
export type { GameState, Outcome, Pause, Phase, Score } from './games/helltank/rules/state.ts';
export type { View } from './games/helltank/rules/view.ts';
export type { Hex } from './hex/coords.ts';
export type { HexMap } from './hex/map.ts';
export type { SightLine } from './hex/sight.ts';
export type { Difference } from './match/audit.ts';
export type { FileKind } from './match/file-readers.ts';
export type { GameDetails } from './match/record.ts';
