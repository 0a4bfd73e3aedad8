import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DESIGN_RULES } from '../../../../src/games/brikwars/content/design-rules.ts';
import { plainWeapon } from '../../../../src/games/brikwars/rules/design/weapons.ts';
import {
  diceOf,
  meanOf,
  parseDice,
  printDice,
  withoutDice,
  type Dice,
} from '../../../../src/games/brikwars/rules/dice.ts';
import { duel, type Duel } from '../../../../src/games/brikwars/rules/duel.ts';
import { shotOdds } from '../../../../src/games/brikwars/rules/odds.ts';
import { building, robot, stats, trooper, vehicle } from './build.ts';

describe('dice', () => {
  test.each([
    ['2D10 + 4', '2d10+4', 15],
    ['d6', '1d6', 3.5],
    [' 5 ', '5', 5],
    ['1d6 − 1', '1d6-1', 2.5],
    ['4 + d6 + 1 d 10 + d6', '1d10+2d6+4', 16.5],
    ['２ｄ６＋１', '2d6+1', 8],
    ['+2d20', '2d20', 21],
    ['40d100', '40d100', 2020],
  ])('%j is %s', (text, printed, mean) => {
    expect([printDice(diceOf(text)), meanOf(diceOf(text))]).toEqual([printed, mean]);
  });

  test.each([
    ...['', ' ', 'd', '2d', 'two', '2d6+', '2d6 4', '1.5', '2d6d6', '1d6++1'].map((text) => [
      text,
      'Write dice like',
    ]),
    ['0d6', 'at least one die'],
    ['2d10-1d6', 'can only be added'],
    ['d1', 'from 2 to 100 faces'],
    ['d101', 'from 2 to 100 faces'],
    ['40d6+d4', 'at most 40 dice'],
    ['99999999999d6', 'at most 40 dice'],
    ['d6+10000', 'at most 9999'],
    ['1+'.repeat(101), 'at most 200 characters'],
  ])('%j is refused', (text, reason) => {
    expect(parseDice(text)).toMatchObject({ ok: false, error: { message: expect.stringContaining(reason) } });
  });

  test('an explosion can lose its d10s, and only those', () => {
    expect([1, 5].map((count) => printDice(withoutDice(diceOf('d20+2d10+d6+3'), count, 10)))).toEqual([
      '1d20+1d10+1d6+3',
      '1d20+1d6+3',
    ]);
  });
});

function everyRoll({ faces, plus }: Dice): { total: number; allOnes: boolean }[] {
  const rolls = faces.reduce<number[][]>(
    (sofar, sides) => sofar.flatMap((roll) => Array.from({ length: sides }, (_, n) => [...roll, n + 1])),
    [[]],
  );
  return rolls.map((roll) => ({
    total: roll.reduce((a, b) => a + b, plus),
    allOnes: roll.length > 0 && roll.every((die) => die === 1),
  }));
}

/** The margin of every pair of rolls, or 0 where the Armor holds. */
const everyMargin = (damage: Dice, armor: Dice): number[] =>
  everyRoll(damage).flatMap((blow) =>
    everyRoll(armor).map((save) => (blow.allOnes ? 0 : Math.max(0, blow.total - save.total))),
  );

const share = <T>(items: T[], holds: (item: T) => boolean) => items.filter(holds).length / items.length;

const someDice = fc.record({
  faces: fc.array(fc.constantFrom(4, 6, 10), { maxLength: 2 }),
  plus: fc.integer({ min: -2, max: 8 }),
});

test('the odds are those of every roll, counted one by one', () => {
  const small = fc.integer({ min: -4, max: 9 });
  const shots = fc.record({
    skill: someDice,
    handicap: someDice,
    damage: someDice,
    armor: someDice,
    usage: small,
    modifier: small,
  });
  fc.assert(
    fc.property(shots, (shot) => {
      const aims = everyRoll(shot.skill).flatMap((aim) =>
        everyRoll(shot.handicap).map(
          (less) => !aim.allOnes && aim.total - less.total + shot.modifier >= shot.usage,
        ),
      );
      const hit = share(aims, Boolean);
      const harm = hit * share(everyMargin(shot.damage, shot.armor), (margin) => margin > 0);
      expect(shotOdds(shot)).toEqual({ hit: expect.closeTo(hit, 12), harm: expect.closeTo(harm, 12) });
    }),
    { seed: 1, numRuns: 150 },
  );
});

describe('a duel', () => {
  const shoot = (target: Duel['target'], more: Partial<Duel> = {}) =>
    duel(
      { skill: diceOf('1d6'), weapon: plainWeapon('Mk2 Laser', DESIGN_RULES), target, ...more },
      DESIGN_RULES,
    );
  const walker = stats(robot({ limbs: [{ length: 5, power: 1, plating: 2 }] }, { armor: '1d10+5' }));

  test.each([
    ['a torso', undefined, '1d10+5', 20],
    ['a limb', 0, '1d10+7', 10],
  ])('each Ker-Pow result on %s has the chance of its rolls', (_what, limb, armor, die) => {
    const { results, harm } = shoot(walker, { limb });
    const totals = everyMargin(diceOf('2d10+4'), diceOf(armor)).flatMap((margin) =>
      Array.from({ length: die }, (_, n) => (margin === 0 ? 0 : n === 0 ? 1 : Math.min(die, n + 1 + margin))),
    );
    for (const { line, chance } of results)
      expect(chance).toBeCloseTo((4 / 6) * share(totals, (total) => total === line.roll), 12);
    expect(results.reduce((total, { chance }) => total + chance, 0)).toBeCloseTo(harm, 12);
  });

  test('4.1: an Impact Rifle’s hit kills a SpaceMan on all but a 1', () => {
    const weapon = plainWeapon('Impact Rifle', DESIGN_RULES);
    expect(shoot(stats(trooper()), { weapon, pointBlank: true })).toMatchObject({
      hit: 1,
      harm: expect.closeTo(5 / 6, 12),
      table: null,
      results: [],
    });
  });

  test('8.1: a mass driver’s roll is multiplied by its payload’s Armor', () => {
    const weapon = plainWeapon('Mk1 Mass Driver', DESIGN_RULES);
    const target = stats(robot({}, { armor: '30' }));
    const { harm, results } = shoot(target, { weapon, payload: 5, pointBlank: true });
    expect(harm).toBeCloseTo(4 / 10);
    // Of the margins 5, 10, 15 and 20, only the first can come to 7, with a 2.
    expect(results.find(({ line }) => line.roll === 7)?.chance).toBeCloseTo(1 / 10 / 20, 12);
  });

  test('cover, flight, a cape and a shield count', () => {
    expect(shoot(stats(vehicle()), { cover: true, airborne: true }).hit).toBeCloseTo(2 / 6);
    const caped = shoot(stats(trooper({ equipment: ['Cape', 'Large Shield'] })), { shielded: true });
    expect([caped.hit, printDice(caped.armor)]).toEqual([expect.closeTo(5 / 6), '9']);
  });

  test('8.2: a whole building is easy to hit, and a part of it is easy to harm', () => {
    const weapon = plainWeapon('Mk2 Ballistic', DESIGN_RULES);
    const at = (rating: number, part: boolean) => {
      const { hit, armor } = shoot(stats(building({ rating })), { weapon, part });
      return `${Math.round(hit * 6)} in 6, ${printDice(armor)}`;
    };
    expect([at(5, false), at(5, true), at(2, true), at(1, true)]).toEqual([
      '5 in 6, 5d10',
      '2 in 6, 3d10',
      '2 in 6, 1d10',
      '2 in 6, 1d10',
    ]);
  });
});
