import { STANDARD_RULESET } from '../standard-ruleset.ts';
import { lesson, type HelltankLesson } from './lesson.ts';
import { ambush, destroy, evade, finish, laySleeper, moveTo, waitFor } from './tasks.ts';

const { units, terrain, combat, modifiers, helltank, sleeperRange } = STANDARD_RULESET;

const FIRING = lesson({
  id: 'firing',
  title: 'Move and fire',
  summary: 'Race down a highway, shoot, duck into a town, and answer a Gun with your own.',
  emblem: 'tank',
  centre: '2223',
  period: 'A',
  position: {
    side: 'rust',
    units: [
      { id: 'r1', side: 'rust', type: 'tank', hex: '2625' },
      { id: 'r2', side: 'rust', type: 'gun', hex: '2627' },
      { id: 'c1', side: 'cobalt', type: 'raider', hex: '1919' },
      { id: 'c2', side: 'cobalt', type: 'gun', hex: '1819' },
    ],
  },
  enemy: { orders: [{ type: 'fire', unit: 'c2', weapon: 1, target: 'r1' }], evading: ['c1'] },
  dice: [2, 3, 3],
  steps: [
    {
      rule: '4.4',
      text: `You act with one unit at a time. Your Tank has ${units.tank.sma} MPs, and on a highway each buys ${terrain.T.highwayHexes} hexes. Drive it into range of that Raider.`,
      ...moveTo('r1', '2223'),
    },
    {
      rule: '5.1',
      text: `A Tank hits a Raider on ${combat.tank.light} or less, and one hit destroys it. The Raider will evade, which adds ${modifiers.evading} to your die. Fire anyway.`,
      ...destroy('c1', 'r1'),
    },
    {
      rule: '3.2',
      text: `A hit! A unit can go on moving after it fires. Cobalt’s Gun can reach you, so get into the town, which adds ${modifiers.town.T} to the enemy’s die.`,
      ...moveTo('r1', '2325'),
    },
    {
      rule: '3.2',
      text: 'That is this unit’s execution. End it, and Cobalt executes one of its own.',
      ...finish('r1'),
    },
    {
      rule: '7.6',
      text: 'The town saved you. Now your Gun: it shoots over hills and woods, and needs no line of fire. Its target has fired in this turn, and so cannot evade.',
      ...destroy('c2', 'r2'),
    },
  ],
  closing:
    'Cobalt has nothing left. Each kill scores its cost in VPs, so look for a shot, and end the move in cover.',
});

const WATCHING = lesson({
  id: 'watching',
  title: 'Evade and ambush',
  summary: 'Dodge a shot, run for cover, and catch an enemy in the middle of its move.',
  emblem: 'raider',
  centre: '1119',
  period: 'A',
  position: {
    side: 'cobalt',
    units: [
      { id: 'r1', side: 'rust', type: 'tank', hex: '1319' },
      { id: 'r2', side: 'rust', type: 'raider', hex: '1019' },
      { id: 'c1', side: 'cobalt', type: 'tank', hex: '0819' },
      { id: 'c2', side: 'cobalt', type: 'raider', hex: '0815' },
    ],
  },
  enemy: {
    orders: [
      { type: 'fire', unit: 'c1', weapon: 1, target: 'r2' },
      { type: 'move', unit: 'c2', path: ['0916', '1017', '1118'] },
    ],
  },
  dice: [4, 4],
  steps: [
    {
      rule: '4.2',
      text: 'Cobalt’s Tank is firing at your Raider. A unit that has not fired may evade: it becomes harder to hit, but gives up its own shot for the turn.',
      ...evade('r2'),
    },
    {
      rule: '4.2',
      text: `A miss, which would have been a hit. Evading is also faster: the Raider now has ${units.raider.ema} MPs, not ${units.raider.sma}. Run for the town.`,
      ...moveTo('r2', '1323'),
    },
    {
      rule: '6.1',
      text: 'End its execution. Your Tank has not fired, so it is watching: it can shoot at any enemy that moves into its sight.',
      ...finish('r2'),
    },
    {
      rule: '6.1',
      text: 'Play has paused, and you could OpFire now. But that Raider is in a town, and you have one shot. Gamble that it will come on.',
      ...waitFor('c2', '1017'),
    },
    { rule: '6.1', text: 'It is in the open, and no one can evade OpFire. Take the shot.', ...ambush('c2') },
    {
      rule: '6.2',
      text: 'Your Tank still executes. It could move, but its shot is spent until the turn ends. Leave it where it is.',
      ...finish('r1'),
    },
  ],
  closing:
    'A new turn begins with a roll for the initiative, and every weapon is ready again. To be asked less often, set standing replies in the Replies panel.',
});

const MONSTER = lesson({
  id: 'monster',
  title: 'The Helltank',
  summary: 'Use one weapon after another, shrug off a hit, and leave a trap behind.',
  emblem: 'helltank',
  centre: '2119',
  period: 'G',
  position: {
    side: 'rust',
    units: [
      {
        id: 'r1',
        side: 'rust',
        type: 'helltank',
        hex: '2422',
        weapons: ['force', 'tank', 'gun', 'launcher', 'laser', 'flak'],
      },
      { id: 'c1', side: 'cobalt', type: 'helicopter', hex: '2624' },
      { id: 'c2', side: 'cobalt', type: 'tank', hex: '1816' },
      { id: 'c3', side: 'cobalt', type: 'ifv', hex: '1917' },
      { id: 'c4', side: 'cobalt', type: 'raider', hex: '1411' },
    ],
  },
  enemy: { orders: [{ type: 'move', unit: 'c4', path: ['1412', '1513', '1514', '1515'] }], watching: ['c2'] },
  dice: [3, 2, 4, 5, 2],
  steps: [
    {
      rule: '11.2',
      text: `A Helltank has ${units.helltank.mounts} weapons, each with one shot in a turn, and each secret until it fires. Bring down the helicopter with the Laser.`,
      ...destroy('c1', 'r1', 5),
    },
    {
      rule: '6.1',
      text: 'Advance on the others. The hatched hexes are where an enemy could OpFire at you, and this time you can afford it.',
      ...moveTo('r1', '2220'),
    },
    {
      rule: '11.3',
      text: `A hit only marks the damage sheet. It takes ${helltank.destroyedAt} Damage Points to stop you, though each may disable a weapon. Close in.`,
      ...moveTo('r1', '2119'),
    },
    {
      rule: '7.8',
      text: 'The Force Cannon attacks everything along its line. Aim at the Tank, and the IFV goes too.',
      ...destroy('c2', 'r1', 1),
    },
    {
      rule: '8.4',
      text: `A Raider is coming down the highway. Have your launcher hide a Sleeper, which fires by itself at an enemy that moves within ${sleeperRange} hexes.`,
      ...laySleeper('r1', 4, '1716'),
    },
    {
      rule: '8.4',
      text: 'Cobalt knows that you laid a mine, but not where. End your execution, and watch.',
      ...finish('r1'),
    },
  ],
  closing:
    'The Sleeper took the last of them. When you face a Helltank yourself, use Guns, launchers and mines: any of their hits may be critical.',
});

export const LESSONS: readonly HelltankLesson[] = [FIRING, WATCHING, MONSTER];
