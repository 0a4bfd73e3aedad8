import { diceOf, printDice } from '../../dice.ts';
import type { DesignRules } from '../../ruleset.ts';
import { brainName } from '../crew.ts';
import type { Brain, BuildingDesign, RobotDesign } from '../design.ts';
import { broken, doubtful, under, type Problems } from '../problem.ts';
import { ACTION_PHASES, type Action, type ProgramPhase } from '../program.ts';
import type { BuildingStats, RobotStats } from '../stat-types.ts';
import { statsOf } from '../stats.ts';

type Body = RobotStats | BuildingStats;

/** What a body lacks for an action, and the mend. */
function lackFor({ kind }: Action, drives: boolean, body: Body): [lack: string, mend: string] | null {
  const has = (...kinds: string[]): boolean => body.weapons.some((weapon) => kinds.includes(weapon.kind));
  if (ACTION_PHASES[kind] === 'move' && !drives) {
    return [
      'this Brain does not drive',
      body.kind === 'robot' ? 'Let it drive, or erase the line.' : 'Erase the line.',
    ];
  }
  if (kind === 'fire' && !body.weapons.some((weapon) => weapon.range > 0 && weapon.kind !== 'massDriver')) {
    return ['there is no weapon that a Brain can fire', 'Add a gun.'];
  }
  if (kind === 'bomb' && !has('bomb')) return ['there is no bomb to drop', 'Add one.'];
  const hasBlow = body.kind === 'robot' && body.limbs.some((limb) => limb.blow);
  if (kind === 'strike' && !hasBlow && !has('close')) {
    return ['there is nothing to strike with', 'Add a hand, a foot or a close combat weapon.'];
  }
  return null;
}

/** A foolish program is legal, so these are all warnings. */
function* checkProgram({ program = [], drives = false }: Brain, body: Body): Problems {
  const always = new Map<ProgramPhase, number>();
  for (const [n, { when, action }] of program.entries()) {
    const phase = ACTION_PHASES[action.kind];
    const path = ['program', n];
    const earlier = always.get(phase);
    const lack = lackFor(action, drives && body.kind === 'robot', body);
    if (lack) yield doubtful('RV.4.1', path, `Line ${n + 1} does nothing, since ${lack[0]}.`, lack[1]);
    else if (earlier !== undefined) {
      yield doubtful(
        'RV.4.1',
        path,
        `Line ${n + 1} is never obeyed, since line ${earlier} always holds.`,
        `Move it above line ${earlier}.`,
      );
    }
    if (when.length === 0 && earlier === undefined) always.set(phase, n + 1);
  }
}

function* checkSkill({ skill }: Brain, { robot }: DesignRules): Problems {
  const dice = diceOf(skill);
  const [die] = diceOf(robot.brainDie).faces;
  if (dice.plus === 0 && dice.faces.length > 0 && dice.faces.every((faces) => faces === die)) return;
  yield broken(
    'RV.4.1',
    ['skill'],
    `A Skill of ${printDice(dice)} cannot be bought.`,
    `Buy it in whole dice: 1d${die}, 2d${die} and so on.`,
  );
}

export function* checkBrains(design: RobotDesign | BuildingDesign, rules: DesignRules): Problems {
  const { brains = [] } = design;
  if (brains.length === 0) return;
  const body = statsOf(design, rules);
  for (const [n, brain] of brains.entries()) {
    yield* under(['brains', n], brainName(brains, n), [
      ...checkSkill(brain, rules),
      ...checkProgram(brain, body),
    ]);
  }
}
