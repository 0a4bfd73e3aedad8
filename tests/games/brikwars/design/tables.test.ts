import { describe, expect, test } from 'vitest';
import { DESIGN_RULES } from '../../../../src/games/brikwars/content/design-rules.ts';
import { printDice } from '../../../../src/games/brikwars/rules/dice.ts';
import {
  kerPowLine,
  LIMB_KER_POW,
  rollLabel,
  VEHICLE_KER_POW,
} from '../../../../src/games/brikwars/rules/ker-pow.ts';
import { WEAPONS } from '../../../../src/games/brikwars/rules/ruleset.ts';
import { arms, building, stats, trooper, vehicle } from './build.ts';

// Points, range, Usage Rating, move penalty, damage, size and marks: two-handed (X), thrown (T), explosive (E), close (C).
const PRINTED = `
Gyro Pistol: 2 12 2 0 1d6 0
Impact Pistol: 3 10 3 0 1d6+2 0
Assault Pistol: 4 15 4 0 1d10 0
Gyro Rifle: 5 20 3 0 1d6+3 0
Impact Rifle: 6 18 4 0 1d6+5 0
Assault Rifle: 8 25 5 1 2d6+2 0 X
Death Gun: 10 30 4 2 3d6+2 0 X
Grenade: 3 0 3 0 1d10+3 0 TE
Hefty Grenade: 5 0 3 0 2d10+3 0 TE
Time Bomb: 5 0 1 0 2d10+3 0 E
Big Time Bomb: 7 0 1 0 3d10+3 0 E
Energy Club: 3 3 4 1 1d10+2 0 C
Energy Staff: 5 5 4 2 1d10+3 0 C
Fist: 0 0 2 0 1d6-1 0 C
Club: 1 0 2 0 1d6-1 0 C
Hatchet: 1 0 2 0 1d6 0 TC
Shortsword: 1 0 3 0 1d6 0 C
Cutlass: 2 0 2 0 1d6 0 C
Pickaxe: 2 0 3 0 1d6+1 0 XC
Spear: 2 0 3 0 1d6 0 XTC10
Battleaxe: 3 0 3 1 1d6+3 0 XC
Halberd: 4 0 4 2 2d6 0 XC
Lance: 3 0 3 1 0 0 15
Iron Lance: 4 0 4 2 0 0 20
Bow: 1 5 2 0 1d6-1 0 X
Crossbow: 2 8 2 0 1d6 0
Mk1 Missile: 14 20 2 1 1d10+1d6 4 E
Mk2 Missile: 19 25 3 1 1d10+2d6 6 E
Mk3 Missile: 23 30 4 2 2d10+1d6 10 E
Mk4 Missile: 31 35 4 3 3d10+1d6 13 E
Mk5 Missile: 39 40 5 4 4d10+1d6 16 E
Mk1 Laser: 14 20 2 1 1d10+4 4
Mk2 Laser: 20 20 3 1 2d10+4 6
Mk3 Laser: 26 20 4 1 3d10+4 10
Mk1 Ballistic: 23 40 4 2 1d20 6
Mk2 Ballistic: 27 35 5 3 1d20+1d6 12
Mk3 Ballistic: 35 30 5 4 2d20 18
Mk4 Ballistic: 39 25 5 5 2d20+1d6 24
Mk1 Bomb: 14 0 4 2 2d10 0 E
Mk2 Bomb: 20 0 4 3 3d10 0 E
Mk1 Mass Driver: 40 20 7 0 1d10 10
Mk2 Mass Driver: 50 30 8 0 1d10+4 15
Mk3 Mass Driver: 60 40 9 0 2d10 20`;

test.each(WEAPONS)('the %s is as printed', (name) => {
  const armed = stats(trooper(arms(name)));
  const { range, usage, damage, size, twoHanded, thrown, explosive, kind, breaksOver, mk } = armed.weapons[0];
  const marks = [twoHanded && 'X', thrown && 'T', explosive && 'E', kind === 'close' && 'C', breaksOver]
    .filter(Boolean)
    .join('');
  const row = `${name}: ${armed.cost - 5} ${range} ${usage} ${5 - armed.move} ${printDice(damage)} ${size} ${marks}`;
  expect(PRINTED.split('\n')).toContain(row.trim());
  expect(mk).toBe(Number(/^Mk(\d)/.exec(name)?.[1] ?? 0));
});

test('the equipment of 3.2 has its printed prices', () => {
  expect(
    Object.entries(DESIGN_RULES.equipment)
      .map(([name, { cost }]) => `${name} ${cost}`)
      .join(', '),
  ).toBe(
    'CB 0, Hi-Pro Ammo 2, ShootFar Ammo 2, Stabilizer Scope 2, Normal Shield 1, Large Shield 2, Energy Shield 3, ' +
      'Body Armor 5, Jet Pack 10, Waist Mount 4, Magnetic Parachute 2, Brain Control Device 12, Visored Helmet 5, ' +
      'Powered Epaulets 7, Cape -1, RoboHack Tool 5',
  );
});

// prettier-ignore
test.each([
  // chassis, area, class, cost, speed, speed with 4" of weapons, armor, runway
  ['ground', null, 1, 1, 16, 12, '1d10+4', 0],
  ['ground', 4, 2, 1, 14, 10, '2d10+4', 0],
  ['ground', 30, 2, 3, 14, 10, '2d10+4', 0],
  ['ground', 31, 3, 4, 12, 10, '3d10+4', 0],
  ['ground', 110, 3, 11, 12, 10, '3d10+4', 0],
  ['ground', 111, 4, 12, 10, 10, '4d10+4', 0],
  ['ground', 225, 4, 23, 10, 10, '4d10+4', 0],
  ['flyer', null, 1, 6, 22, 18, '1d6+2', 6],
  ['flyer', 30, 2, 13, 20, 16, '1d10+2', 12],
  ['flyer', 90, 3, 24, 18, 14, '2d10+2', 24],
  ['flyer', 91, 4, 30, 16, 12, '3d10+2', 36],
  ['flyer', 200, 4, 40, 16, 12, '3d10+2', 36],
  ['hover', null, 1, 11, 22, 18, '1d6+2', 0],
  ['hover', 90, 3, 39, 18, 14, '2d10+2', 0],
] as const)('7.1: a %s chassis of area %s is Class %i', (chassis, area, ...expected) => {
  const design = vehicle(area === null ? { chassis, onePiece: true } : { chassis, area });
  const bare = stats(design);
  const laden = stats({ ...design, ...arms('Mk3 Ballistic') });
  expect([bare.class, bare.cost, bare.move, laden.move, printDice(bare.armor), bare.runway]).toEqual(expected);
});

test.each([
  [1, 40],
  [2, 80],
  [3, 160],
  [4, 320],
  [5, 480],
])('8.1: four inches at rating %i cost %i', (rating, cost) => {
  const built = stats(building({ rating }));
  expect([built.cost, printDice(built.armor)]).toEqual([cost, `${rating}d10`]);
});

describe.each([
  {
    table: VEHICLE_KER_POW,
    die: 20,
    natural: 'hero',
    fromThree:
      'smoke rant bruise lost defenderLosesWeapon attackerTakesWeapon pitStop vendetta steering halfSpeed reverse drink immobile engineOut disarmed crewKilled flipped explodes'.split(
        ' ',
      ),
  },
  {
    table: LIMB_KER_POW,
    die: 10,
    natural: 'upgrade',
    fromThree: 'tingle surge flail locked dropsWeapon limp fallsOff bursts'.split(' '),
  },
])('$table.name', ({ table, die, natural, fromThree }) => {
  const lookUp = (roll: number, margin: number) => kerPowLine<string>(table, roll, margin);

  test.each(fromThree.map((id, n) => [n + 3, id] as const))('a total of %i is %s', (total, id) => {
    expect([lookUp(2, total - 2).id, lookUp(total - 1, 1).id]).toEqual([id, id]);
  });

  test('a natural 1 ignores the margin, and the last line has no top', () => {
    expect(table.die).toBe(die);
    expect([lookUp(1, 1).id, lookUp(1, 50).id, lookUp(die, 50).id]).toEqual([
      natural,
      natural,
      fromThree.at(-1),
    ]);
    expect([lookUp(1, 9), lookUp(2, 3), lookUp(2, 99)].map((line) => rollLabel(table, line))).toEqual([
      'Natural 1',
      '5',
      `${die}+`,
    ]);
  });
});
