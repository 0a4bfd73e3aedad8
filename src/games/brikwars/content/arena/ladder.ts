import { frozen } from '../../../../core/frozen.ts';
import type { Army, Entry } from '../../rules/design/army.ts';
import type { MachineDesign, RobotDesign } from '../../rules/design/design.ts';
import type { Program } from '../../rules/design/program.ts';
import { DESIGNS } from '../designs.ts';

/** One of the arena's own opponents. An entrant must keep to its army's limit. */
export interface Champion {
  readonly id: string;
  readonly army: Army;
  /** Where to look for its weakness. */
  readonly tip: string;
}

const of = (count: number, design: MachineDesign): Entry<MachineDesign> => ({ count, design });

const army = (name: string, limit: number, about: string, ...machines: Entry<MachineDesign>[]): Army => ({
  format: 'brikwars/army',
  version: 1,
  name,
  about,
  limit,
  squads: [],
  machines,
});

const driver = (skill: string, program: Program): RobotDesign['brains'] => [{ skill, drives: true, program }];

const nearest = { pick: 'nearest', target: 'any' } as const;

const windUp: RobotDesign = {
  ...DESIGNS.terrier,
  name: 'Wind-Up',
  colour: 'yellow',
  about: 'It rolls up to you, and then remembers its gun.',
  torso: { ...DESIGNS.terrier.torso, armor: '1d10+5' },
  weapons: [{ weapon: 'Gyro Rifle' }],
  brains: driver('1d6', [
    { when: [], action: { kind: 'charge', ...nearest } },
    { when: [{ kind: 'enemyWithin', target: 'any', distance: 8 }], action: { kind: 'fire', ...nearest } },
  ]),
};

/** A newcomer's first entrant. Its first run shows which line is at fault, and one change mends it. */
export const ROOKIE: RobotDesign = frozen({
  ...DESIGNS.terrier,
  name: 'Rookie',
  colour: 'green',
  about: 'A good gun, and a program with one mistake in it.',
  weapons: [{ weapon: 'Death Gun' }],
  brains: driver('2d6', [
    { when: [], action: { kind: 'approach', ...nearest } },
    { when: [], action: { kind: 'fire', pick: 'nearest', target: 'trooper' } },
  ]),
});

const queen: RobotDesign = {
  format: 'brikwars/design',
  version: 1,
  kind: 'robot',
  name: 'Queen',
  colour: 'black',
  about: 'A heavy laser in thick plate, which hangs where nothing can ram it.',
  techLevel: 6,
  torso: { size: 64, length: 10, stories: 1, armor: '4d10+4', power: 7 },
  propulsion: [{ kind: 'hover', power: 7 }],
  weapons: [{ weapon: 'Mk3 Laser' }],
  brains: driver('2d6', [
    { when: [], action: { kind: 'approach', ...nearest } },
    { when: [], action: { kind: 'fire', pick: 'weakest', target: 'any' } },
  ]),
};

const pawn: RobotDesign = {
  ...DESIGNS.doorstop,
  name: 'Pawn',
  colour: 'white',
  about: 'A Doorstop with thicker plate, and a lance to take the shock.',
  techLevel: 6,
  torso: { ...DESIGNS.doorstop.torso, armor: '5d10+4' },
  weapons: [{ weapon: 'Iron Lance' }],
  brains: driver('1d6', [{ when: [], action: { kind: 'ram', ...nearest } }]),
};

/** From the easiest to the hardest. */
export const LADDER: readonly Champion[] = frozen([
  {
    id: 'wind-ups',
    army: army('The Wind-Ups', 100, 'Thin tin, and in no hurry to shoot.', of(6, windUp)),
    tip: 'They are all robots, and thin ones. Almost anything that really fires at them will win.',
  },
  {
    id: 'gnat-cloud',
    army: army('The Gnat Cloud', 120, 'Three quick flyers with lasers.', of(3, DESIGNS.gnat)),
    tip: 'Nothing can ram or punch them, but their lasers are small. Thick Armor shrugs them off.',
  },
  {
    id: 'doormen',
    army: army(
      'The Doormen',
      160,
      'A boxer and four battering rams.',
      of(1, DESIGNS.bouncer),
      of(4, DESIGNS.doorstop),
    ),
    tip: 'They have one rifle among them. What they cannot reach, they can hardly hurt.',
  },
  {
    id: 'night-shift',
    army: army(
      'The Night Shift',
      200,
      'Two long guns that wait for you to come, and three rams that do not.',
      of(2, DESIGNS.nightWatch),
      of(3, pawn),
    ),
    tip: 'A crash hurts the thinner Armor most, and a higher Tech Level allows thicker plate.',
  },
  {
    id: 'endgame',
    army: army('The Endgame', 200, 'A flying laser behind a line of lances.', of(1, queen), of(5, pawn)),
    tip: 'The Pawns cannot touch a flyer, and are too thick to be worth a shot. Go for the Queen, and win on points.',
  },
]);
