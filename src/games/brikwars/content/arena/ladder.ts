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
  format: 'brikwars/army', version: 1, name, about, limit, squads: [], machines,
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

const rook: RobotDesign = {
  format: 'brikwars/design', version: 1, kind: 'robot',
  name: 'Rook',
  colour: 'black',
  about: 'A heavy laser behind thick plate, which picks off the weakest first.',
  techLevel: 6,
  torso: { size: 64, length: 10, stories: 1, armor: '4d10+4', power: 7 },
  propulsion: [{ kind: 'treaded', power: 7, height: 2 }],
  weapons: [{ weapon: 'Mk3 Laser', turret: true }],
  brains: driver('2d6', [
    { when: [], action: { kind: 'approach', ...nearest } },
    { when: [], action: { kind: 'fire', pick: 'weakest', target: 'any' } },
  ]),
};

/** From the easiest to the hardest. */
export const LADDER: readonly Champion[] = frozen([
  {
    id: 'wind-ups',
    army: army('The Wind-Ups', 100, 'Thin tin, and in no hurry to shoot.', of(6, windUp)),
    tip: 'They fire only within 8″. Shoot from farther off.',
  },
  {
    id: 'gnat-cloud',
    army: army('The Gnat Cloud', 120, 'Three quick flyers with lasers.', of(3, DESIGNS.gnat)),
    tip: 'Nothing can ram or punch them, but their lasers are small. Thick Armor shrugs them off.',
  },
  {
    id: 'doormen',
    army: army('The Doormen', 160, 'A boxer and four battering rams.', of(1, DESIGNS.bouncer), of(4, DESIGNS.doorstop)),
    tip: 'They have one rifle among them. What they cannot reach, they can hardly hurt.',
  },
  {
    id: 'night-shift',
    army: army('The Night Shift', 200, 'Three long guns that wait for you to come.', of(3, DESIGNS.nightWatch), of(1, DESIGNS.doorstop)),
    tip: 'They outrange a laser, but they are slow. Cross the open ground quickly, with Armor to spare.',
  },
  {
    id: 'endgame',
    army: army('The Endgame', 200, 'Heavy lasers behind thick plate, with nothing wasted.', of(3, rook)),
    tip: 'They always fire at the thinnest Armor in range. Give them something cheap to shoot at.',
  },
]);
