export * from './games/brikwars/api/workshop.ts';
export { ARMIES } from './games/brikwars/content/armies.ts';
export { DESIGNS } from './games/brikwars/content/designs.ts';
export { sentenceOf } from './games/brikwars/content/program-words.ts';
export { printDice } from './games/brikwars/rules/dice.ts';
export { LIMITS as DESIGN_LIMITS } from './games/brikwars/rules/limits.ts';

export type { Problem } from './core/formats.ts';
export type { Refusal, Result } from './core/result.ts';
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
export type { ShotOdds } from './games/brikwars/rules/odds.ts';
