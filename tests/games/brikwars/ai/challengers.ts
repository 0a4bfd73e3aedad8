import { ROOKIE } from '../../../../src/games/brikwars/content/arena/ladder.ts';
import { DESIGNS } from '../../../../src/games/brikwars/content/designs.ts';
import { PROGRAMS } from '../../../../src/games/brikwars/content/programs.ts';
import type { RobotDesign } from '../../../../src/games/brikwars/rules/design/design.ts';

const anvil: RobotDesign = {
  ...DESIGNS.doorstop,
  name: 'Anvil',
  techLevel: 7,
  torso: { size: 64, length: 8, stories: 1, armor: '7d10+4', power: 9 },
  propulsion: [{ kind: 'treaded', power: 9, height: 2 }],
};

const kite: RobotDesign = {
  ...anvil,
  name: 'Kite',
  torso: { ...anvil.torso, size: 40, length: 14, power: 7 },
  propulsion: [{ kind: 'hover', power: 7 }],
  weapons: Array(3).fill({ weapon: 'Mk3 Laser' }),
  brains: [
    {
      skill: '2d6',
      drives: true,
      program: (['approach', 'fire'] as const).map((kind) => ({
        when: [],
        action: { kind, pick: 'weakest', target: 'any' },
      })),
    },
  ],
};

const program = PROGRAMS.hunter.lines;

/** For each of the arena's opponents, a design whose copies beat it. */
export const CHALLENGERS: Readonly<Record<string, RobotDesign>> = {
  'wind-ups': { ...ROOKIE, brains: [{ ...ROOKIE.brains[0], program }] },
  'gnat-cloud': DESIGNS.nightWatch,
  doormen: kite,
  'night-shift': anvil,
  endgame: kite,
};
