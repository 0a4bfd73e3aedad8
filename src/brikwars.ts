export { LIMITS } from './files/limits.ts';
export { PLAYER_NAMES } from './games/brikwars/ai/players.ts';
export * from './games/brikwars/api/computer.ts';
export * from './games/brikwars/api/questions.ts';
export {
  act,
  activeSide,
  applyEvent,
  arenaScenario,
  eventsFor,
  firstDifference,
  historyOf,
  imagine,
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
} from './games/brikwars/api/shared.ts';
export {
  armyStatsOf,
  parseArmy,
  parseDesign,
  shotOdds,
  statsOf,
  writeArmy,
  writeDesign,
} from './games/brikwars/api/workshop.ts';
export { ARMIES } from './games/brikwars/content/armies.ts';
export { DESIGNS } from './games/brikwars/content/designs.ts';
export { sentenceOf } from './games/brikwars/content/program-words.ts';
export { STANDARD_SCENARIOS } from './games/brikwars/content/scenarios.ts';
export { printDice } from './games/brikwars/rules/dice.ts';
export { LIMITS as DESIGN_LIMITS } from './games/brikwars/rules/limits.ts';
export * from './match/map-api.ts';

export type { Problem } from './core/formats.ts';
export type { Refusal, Result } from './core/result.ts';
export type { Side, Viewer } from './core/sides.ts';
export type { Choice as Hint } from './games/brikwars/ai/outlook.ts';
export type { PlayerName } from './games/brikwars/ai/players.ts';
export type { GameResult, Players } from './games/brikwars/ai/simulate/play-game.ts';
export type { Tally } from './games/brikwars/ai/simulate/report.ts';
export type { BrikWarsSeries as Series } from './games/brikwars/ai/simulate/simulator.ts';
export type * from './games/brikwars/api/types.ts';
export type { ShotQuestion } from './games/brikwars/api/workshop.ts';
export type { BrikWarsTypes } from './games/brikwars/rules/contract.ts';
export type { Damage } from './games/brikwars/rules/damage.ts';
export type { ArmyStats } from './games/brikwars/rules/design/army-stats.ts';
export type { Army } from './games/brikwars/rules/design/army.ts';
export type {
  BuildingDesign,
  Design,
  RobotDesign,
  TrooperDesign,
  VehicleDesign,
} from './games/brikwars/rules/design/design.ts';
export type { DesignProblem } from './games/brikwars/rules/design/problem.ts';
export type { Action, Condition, Program, ProgramLine } from './games/brikwars/rules/design/program.ts';
export type { Line, Stats } from './games/brikwars/rules/design/stat-types.ts';
export type { Dice } from './games/brikwars/rules/dice.ts';
export type { GameEvent, SeenEvent } from './games/brikwars/rules/events.ts';
export type { Destination } from './games/brikwars/rules/movement/reach.ts';
export type { NewGameOptions } from './games/brikwars/rules/new-game.ts';
export type { ShotOdds } from './games/brikwars/rules/odds.ts';
export type { Order } from './games/brikwars/rules/orders.ts';
export type { AttackOrder, Forecast } from './games/brikwars/rules/preview.ts';
export type { Piece } from './games/brikwars/rules/roster.ts';
export type { Ruleset } from './games/brikwars/rules/ruleset.ts';
export type { Position, Scenario, Scenery } from './games/brikwars/rules/scenario.ts';
export type {
  GameState,
  Model,
  Obedience,
  Outcome,
  Phase,
  Structure,
  View,
} from './games/brikwars/rules/state.ts';
export type { Notes } from './games/brikwars/rules/unattended.ts';
export type { Hex } from './hex/coords.ts';
export type { HexMap } from './hex/map.ts';
export type { SightLine } from './hex/sight.ts';
export type { Difference } from './match/audit.ts';
export type { GameDetails } from './match/record.ts';
