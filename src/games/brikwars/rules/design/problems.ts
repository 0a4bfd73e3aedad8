import type { DesignRules } from '../ruleset.ts';
import { checkBrains } from './checks/brains.ts';
import { checkBuilding } from './checks/building.ts';
import { checkRobot } from './checks/robot.ts';
import { checkTrooper } from './checks/trooper.ts';
import { checkVehicle } from './checks/vehicle.ts';
import { troopersIn } from './crew.ts';
import type { Design } from './design.ts';
import { errorsFirst, under, type DesignProblem, type Problems } from './problem.ts';

function* check(design: Design, rules: DesignRules): Problems {
  if (design.kind === 'trooper') return yield* checkTrooper(design, rules);
  if (design.kind === 'vehicle') yield* checkVehicle(design, rules);
  else {
    yield* design.kind === 'robot' ? checkRobot(design, rules) : checkBuilding(design, rules);
    yield* checkBrains(design, rules);
  }
  for (const { trooper, role, path } of troopersIn(design))
    yield* under(path, role, [...checkTrooper(trooper, rules)]);
}

/** An error for each rule broken, and then warnings of what is legal but wasted. */
export const problemsOf = (design: Design, rules: DesignRules): DesignProblem[] =>
  errorsFirst([...check(design, rules)]);

export const isLegal = (design: Design, rules: DesignRules): boolean =>
  problemsOf(design, rules).every(({ severity }) => severity !== 'error');
