import { randomAt } from '../../../../src/core/dice.ts';
import { DESIGN_RULES } from '../../../../src/games/brikwars/content/design-rules.ts';
import { PROGRAMS } from '../../../../src/games/brikwars/content/programs.ts';
import { armyStatsOf } from '../../../../src/games/brikwars/rules/design/army-stats.ts';
import type { Army } from '../../../../src/games/brikwars/rules/design/army.ts';
import { CABINS, CHASSIS_KINDS } from '../../../../src/games/brikwars/rules/design/design.ts';
import { problemsOf } from '../../../../src/games/brikwars/rules/design/problems.ts';
import {
  ACTION_FIELDS,
  CONDITION_FIELDS,
  PICKS,
  TARGET_KINDS,
} from '../../../../src/games/brikwars/rules/design/program.ts';
import {
  EQUIPMENT,
  PROPULSION_KINDS,
  TROOPER_WEAPONS,
  WEAPONS,
} from '../../../../src/games/brikwars/rules/ruleset.ts';
import { building, robot, trooper, vehicle } from '../design/build.ts';

export function chanceFrom(seed: number) {
  let draws = 0;
  const below = (limit: number) => Math.floor(randomAt(seed, draws++) * limit);
  const pick = <T>(items: readonly T[]): T => items[below(items.length)];
  const some = <T>(most: number, make: () => T): T[] => Array.from({ length: below(most + 1) }, make);
  return { below, pick, some };
}

/** A squad and a few machines, each built at random until it breaks no rule. */
export function randomArmy(seed: number): Army {
  const { below, pick, some } = chanceFrom(seed);
  const flag = () => below(2) === 0;
  const legal = (make) => {
    for (;;) {
      const design = make();
      if (problemsOf(design, DESIGN_RULES).every(({ severity }) => severity !== 'error')) return design;
    }
  };
  const values = {
    not: () => below(4) === 0,
    target: () => (flag() ? 'any' : pick(TARGET_KINDS)),
    pick: () => pick(PICKS),
    distance: () => below(15),
    hits: () => 1 + below(2),
    turn: () => 1 + below(4),
  };
  const oneOf = (members) => {
    const kind = pick(Object.keys(members));
    const keys = Object.keys(members[kind]).filter((key) => key !== 'hex');
    return { kind, ...Object.fromEntries(keys.map((key) => [key, values[key]()])) };
  };
  const line = () => ({ when: some(1, () => oneOf(CONDITION_FIELDS)), action: oneOf(ACTION_FIELDS) });
  const brain = (drives) => ({
    skill: '2d6',
    drives,
    program: [...some(3, line), ...pick(Object.values(PROGRAMS)).lines],
  });
  const mounted = () => ({ weapon: pick(WEAPONS), turret: flag(), facing: pick([0, 0, 0, 1, 3]) });
  const crew = () => ({ base: 'SpaceMan' });
  const limb = (foot) => ({
    flexible: flag(),
    length: 9,
    power: 4 + below(4),
    foot,
    hand: below(3),
    weapons: some(1, mounted),
  });
  const soldier = () =>
    trooper({
      weapons: some(2, () => ({ weapon: pick(TROOPER_WEAPONS) })),
      equipment: [...new Set(['CB', ...some(3, () => pick(EQUIPMENT))])],
    });
  const machines = [
    () =>
      vehicle({
        chassis: pick(CHASSIS_KINDS),
        weapons: some(2, mounted),
        riders: below(6),
        cabin: pick(CABINS),
        noControls: below(9) === 0,
        ...(below(5) > 0 && { pilot: crew() }),
      }),
    () =>
      robot(
        {
          propulsion: some(2, () => ({ kind: pick(PROPULSION_KINDS), power: 7 })),
          weapons: some(2, mounted),
          brains: [brain(true)],
          ...(flag() && { pilot: crew() }),
        },
        { armor: '2d10' },
      ),
    () =>
      robot(
        {
          propulsion: [],
          jumpJets: below(4),
          limbs: [limb(true), limb(true), ...some(2, () => limb(flag()))],
          brains: [brain(flag()), ...some(1, () => brain(false))],
          ...(flag() && { pilot: crew() }),
        },
        { armor: '2d10' },
      ),
    () =>
      building({
        floors: some(1, () => ({ span: 1 + below(5) })),
        walls: some(2, () => ({ length: 4, height: 1 + below(3) })),
        weapons: some(2, mounted),
        gunners: some(1, crew),
        brains: some(1, () => brain(false)),
      }),
  ];
  const army: Army = {
    format: 'brikwars/army',
    version: 1,
    name: `Army ${seed}`,
    limit: 1,
    squads: [
      { name: 'Squad', members: [1, 1, 1 + below(2)].map((count) => ({ count, design: legal(soldier) })) },
    ],
    machines: [0, 1, 2].map((n) => ({ count: 1, design: legal(n === 0 ? machines[0] : pick(machines)) })),
  };
  return { ...army, limit: armyStatsOf(army, DESIGN_RULES).cost };
}
