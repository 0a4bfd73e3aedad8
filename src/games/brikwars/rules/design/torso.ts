import { diceOf, meanOf } from '../dice.ts';
import type { DesignRules } from '../ruleset.ts';
import type { Torso } from './design.ts';
import type { Line } from './stat-types.ts';
import { linesOf, roundUp, worked } from './working.ts';

/** The torso's numbers, as the formulas take them. */
export interface Frame {
  readonly size: number;
  /** The mean of the dice. It counts as at least 1, since speed is divided by it. */
  readonly armor: number;
  readonly power: number;
  readonly stories: number;
  readonly mass: number;
}

export function frameOf(torso: Torso, { robot }: DesignRules): Frame {
  const size = torso.onePiece ? robot.leastSize : Math.max(robot.leastSize, torso.size);
  const armor = Math.max(1, meanOf(diceOf(torso.armor)));
  const { power, stories } = torso;
  return { size, armor, power, stories, mass: Math.max(1, roundUp((size * armor) / robot.massDivisor)) };
}

const line = linesOf('RV.1', ['torso']);

export function torsoLine({ size, armor, power }: Frame, { robot }: DesignRules): Line {
  const cost = (size + armor + power ** 2) / robot.torsoDivisor;
  return line(
    'Torso',
    roundUp(cost),
    `(Size + Armor + Power²) / ${robot.torsoDivisor}, rounded up`,
    worked(`(${size} + ${armor} + ${power}²) / ${robot.torsoDivisor}`, cost),
  );
}

export const massLine = ({ size, armor, mass }: Frame, { robot }: DesignRules): Line =>
  line(
    'Mass',
    mass,
    `Size × Armor / ${robot.massDivisor}, rounded up`,
    worked(`${size} × ${armor} / ${robot.massDivisor}`, (size * armor) / robot.massDivisor),
  );
