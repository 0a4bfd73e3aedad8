import { signed } from '../../../../core/text.ts';
import type { RobotDesign, TrooperDesign } from '../../rules/design/design.ts';
import type { Squad } from '../../rules/design/army.ts';
import { DESIGNS } from '../designs.ts';
import { actionWords } from '../program-words.ts';
import { STANDARD_RULESET } from '../standard-ruleset.ts';
import { lesson, type BrikWarsLesson } from './lesson.ts';
import {
  attack,
  drive,
  endFirstTurn,
  endMovement,
  isTurnedByCover,
  isUnharmed,
  kerPows,
  kills,
  moveSquad,
} from './tasks.ts';

const { spaceMan, weapons, shooting } = STANDARD_RULESET;
const rifle = weapons['Gyro Rifle'];

const squadOf = (name: string, count: number, trooper: TrooperDesign): Squad => ({
  name,
  members: [{ count, design: { ...trooper, equipment: ['CB'] } }],
});

const TROOPERS = lesson({
  id: 'troopers',
  title: 'Move and shoot',
  summary: 'Take a squad into cover, read the odds, and win a firefight.',
  emblem: DESIGNS.rifleman,
  armies: {
    rust: { squads: [squadOf('First Squad', 3, DESIGNS.rifleman)] },
    cobalt: { squads: [squadOf('The Picket', 2, { ...DESIGNS.rifleman, name: 'Sentry' })] },
  },
  models: [
    { id: 'r1', hex: '0515' },
    { id: 'r2', hex: '0917' },
    { id: 'r3', hex: '0311' },
    { id: 'c1', hex: '0911' },
    { id: 'c2', hex: '1215' },
  ],
  enemy: [{ type: 'fire', model: 'c2', target: 'r1' }],
  seed: 75,
  steps: [
    {
      rule: '6.2',
      text: `In your turn you move, and then attack. A hex is an inch, and a trooper moves ${spaceMan.move}". One order moves a whole squad: get yours into the woods.`,
      ...moveSquad('rs1', '0614'),
    },
    {
      rule: '5.2',
      text: 'That is everyone moved. End your movement, and the shooting can start.',
      ...endMovement,
    },
    {
      rule: '4.1',
      text: `A shot takes two rolls. Skill (${spaceMan.skill}) must reach the rifle’s Usage Rating of ${rifle.usage}, and then its Damage (${rifle.damage}) must beat Armor ${spaceMan.armor}. Each target shows your chance of a kill. Take the one in the open.`,
      ...attack({ type: 'fireSquad', squad: 'rs1', target: 'c1' }, kills('c1')),
    },
    {
      rule: '4.1',
      text: `Down he goes. A squad stops firing when its target falls, so you have a shot left. The other Sentry has cover in the woods: ${signed(shooting.cover)} to your Skill. Try him anyway.`,
      ...attack(
        { type: 'fireSquad', squad: 'rs1', target: 'c2' },
        (view, events) =>
          events.filter(({ type }) => type === 'Attacked').length === 1 && isUnharmed(view, events),
      ),
    },
    {
      rule: '5.2',
      text: 'He is still standing, and every rifle has fired. End your turn, and it is his.',
      ...endFirstTurn((_view, events) => events.some(isTurnedByCover)),
    },
    {
      rule: '4.1',
      text: 'His shot would have hit you in the open. You need not move, so keep your cover: end your movement, and give him all three rifles.',
      ...attack({ type: 'fireSquad', squad: 'rs1', target: 'c2' }, kills('c2')),
    },
  ],
  closing:
    'Cobalt has no one left, so you win. If the turns run out first, the side with more points left does. End your moves in cover, and let the odds choose your targets.',
});

const CADET: RobotDesign = {
  ...DESIGNS.puddleDuck,
  name: 'Cadet',
  about: 'A first robot: wheels, a pilot and one fixed laser.',
  propulsion: [{ kind: 'ground', power: 4, height: 2 }],
  weapons: [{ weapon: 'Mk2 Laser' }],
  transforms: false,
};

const WATCHDOG: RobotDesign = {
  ...DESIGNS.nightWatch,
  name: 'Watchdog',
  about: 'A turret on treads, with thin Armor.',
  torso: { ...DESIGNS.nightWatch.torso, armor: '2d10' },
};

const nearest = { pick: 'nearest', target: 'any' } as const;

const ROBOTS = lesson({
  id: 'robots',
  title: 'Robots and Brains',
  summary: 'Swing a robot round, roll for Ker-Pow, and watch a Brain do as it is told.',
  emblem: CADET,
  armies: {
    rust: {
      machines: [
        { count: 1, design: CADET },
        { count: 1, design: DESIGNS.terrier },
      ],
    },
    cobalt: { machines: [{ count: 1, design: WATCHDOG }] },
  },
  models: [
    { id: 'r1', hex: '0616', facing: 0 },
    { id: 'r2', hex: '0714', facing: 0 },
    { id: 'c1', hex: '1517', facing: 2 },
  ],
  enemy: [],
  seed: 733,
  steps: [
    {
      rule: 'RV.2.1',
      text: 'A robot gathers speed, and turns only 60° at a time. Your Cadet’s laser is fixed, and fires just where the gold arrow points. Drive it round to face Cobalt’s Watchdog, to the north-east.',
      ...drive('r1', '1017', 5),
    },
    {
      rule: 'RV.4.1',
      text: `You give your Terrier no orders. It has a Brain, which obeys the first line of its program that fits. Line 1 is “${actionWords({ kind: 'approach', ...nearest })}”. End your movement, and watch.`,
      ...endMovement,
    },
    {
      rule: '7.3',
      text: 'The Watchdog is in your arc. A machine does not just die when its Armor is beaten: it rolls 1d20 for Ker-Pow, plus what you beat it by. Fire the Cadet’s laser.',
      ...attack({ type: 'fire', model: 'r1', target: 'c1' }, kerPows('c1', 'immobile')),
    },
    {
      rule: 'RV.4.1',
      text: 'Ker-Pow! Its treads are gone, but its turret works. End your turn. The Terrier then obeys its line for combat, and so does Cobalt’s Brain. Each counter shows the number of the line.',
      ...endFirstTurn(isUnharmed),
    },
    {
      rule: '7.3',
      text: 'No harm done. You can pick any robot, friend or enemy, to read its program. Now finish it: end your movement, and fire again. On 20 or more it explodes.',
      ...attack({ type: 'fire', model: 'r1', target: 'c1' }, kerPows('c1', 'explodes')),
    },
  ],
  closing:
    'That is what a high Ker-Pow does. A Brain does only what its program says, so read your enemy’s before you move. In the workshop you can build robots, and write programs, of your own.',
});

export const LESSONS: readonly BrikWarsLesson[] = [TROOPERS, ROBOTS];
