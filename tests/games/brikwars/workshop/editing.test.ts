import { describe, expect, test } from 'vitest';
import { DESIGNS } from '../../../../src/games/brikwars/content/designs.ts';
import { DESIGN_RULES } from '../../../../src/games/brikwars/content/design-rules.ts';
import { ARMY_TYPE, DESIGN_TYPE } from '../../../../src/games/brikwars/files/workshop-types.ts';
import { duel } from '../../../../src/games/brikwars/rules/duel.ts';
import { LIMITS } from '../../../../src/games/brikwars/rules/limits.ts';
import {
  otherVersion,
  withDesign,
  withinLimit,
  withNewSquad,
} from '../../../../src/games/brikwars/ui/workshop/army/edits.ts';
import { attackBy, defenceOf, shotOf } from '../../../../src/games/brikwars/ui/workshop/duel/choices.ts';
import { BLANK_ARMY, BLANK_DESIGNS } from '../../../../src/games/brikwars/ui/workshop/home/blanks.ts';
import { chanceText } from '../../../../src/games/brikwars/ui/workshop/wording.ts';

const { gnat, rifleman, magpie } = DESIGNS;

test.each(BLANK_DESIGNS)('a new $kind breaks no rule, and its file reads back', (design) => {
  expect(DESIGN_TYPE.problems(design)).toEqual([]);
  expect(DESIGN_TYPE.read(JSON.parse(DESIGN_TYPE.write(design)))).toEqual(design);
});

describe('an army', () => {
  test('gets a legal squad under a name of its own', () => {
    const two = withNewSquad(withNewSquad(BLANK_ARMY));
    const again = withNewSquad({ ...two, squads: two.squads.slice(1) });
    expect(again.squads.map(({ name }) => name)).toEqual(['Squad 2', 'Squad 3']);
    expect(ARMY_TYPE.problems(again)).toEqual([]);
  });

  test('counts a design that it has already as one more', () => {
    const army = [gnat, magpie, { ...gnat }].reduce(
      (so, design) => withDesign(so, ['machines'], design),
      BLANK_ARMY,
    );
    expect(army.machines.map(({ count }) => count)).toEqual([2, 1]);
  });

  test('refuses the edit that would make its file unreadable, counting crews', () => {
    const full = { ...BLANK_ARMY, machines: [{ count: LIMITS.models, design: gnat }] };
    const piloted = { ...full, machines: [{ count: LIMITS.models, design: { ...gnat, pilot: rifleman } }] };
    expect(withinLimit(full, BLANK_ARMY)).toBe(full);
    expect(withinLimit(piloted, full)).toBe(full);
  });

  test('offers a saved namesake only if it differs', () => {
    const changed = { ...gnat, techLevel: 7 };
    expect(otherVersion([magpie, changed], gnat)).toBe(changed);
    expect(otherVersion([changed, { ...gnat }], gnat)).toBeUndefined();
  });
});

describe('the duel calculator', () => {
  test('takes any weapon from the tables', () => {
    const odds = duel(shotOf(attackBy(rifleman, 'Impact Rifle'), defenceOf(rifleman)), DESIGN_RULES);
    expect([odds.hit, odds.harm].map(chanceText)).toEqual(['50%', '41.67%']);
  });

  test('has a flyer in the air, and uses typed Armor', () => {
    const odds = duel(shotOf(attackBy(rifleman), { ...defenceOf(magpie), armor: '99' }), DESIGN_RULES);
    expect([odds.hit, odds.harm].map(chanceText)).toEqual(['50%', '0%']);
  });

  test('never rounds a chance to none or to certain', () =>
    expect([1e-9, 1 - 1e-9, 1].map(chanceText)).toEqual(['under 0.01%', 'over 99.99%', '100%']));
});
