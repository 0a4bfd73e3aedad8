import { describe, expect, test } from 'vitest';
import {
  ARMIES,
  armyStatsOf,
  DESIGNS,
  parseArmy,
  parseDesign,
  problemsOf,
  shotOdds,
  statsOf,
  writeArmy,
  writeDesign,
  type Design,
} from '../../../../src/brikwars.ts';
import { lookUpIn } from '../../../../src/core/fields.ts';
import { struct } from '../../../../src/files/schema.ts';
import { WORKSHOP_FIELDS } from '../../../../src/games/brikwars/content/design-fields.ts';
import { DESIGN_RULE_FIELDS } from '../../../../src/games/brikwars/content/design-rule-fields.ts';
import { DESIGN_RULES } from '../../../../src/games/brikwars/content/design-rules.ts';
import { designRulesFields } from '../../../../src/games/brikwars/files/read/design-rules.ts';
import { DESIGN_TYPE } from '../../../../src/games/brikwars/files/workshop-types.ts';
import { readinessOf } from '../../../../src/games/brikwars/rules/design/readiness.ts';
import cases from '../data/cases.json' with { type: 'json' };
import { robot, trooper, vehicle } from './build.ts';

const text = (value: unknown) => JSON.stringify(value, null, 1);

test.each(cases.designs)('the case “$design.name” loads as it is, with its figures', ({ design, stats }) => {
  expect(parseDesign(text(design))).toEqual({ ok: true, value: design });
  expect(statsOf(design as Design)).toMatchObject(stats);
  expect(problemsOf(design as Design)).toEqual([]);
});

test.each(cases.odds)('the case of $shot.damage against $shot.armor', ({ shot, hit, harm }) => {
  expect(shotOdds(shot)).toEqual({ hit: expect.closeTo(hit, 10), harm: expect.closeTo(harm, 10) });
});

test.each(Object.values(DESIGNS))('$name is legal, ready to fight, and survives its file', (design) => {
  expect([...problemsOf(design), ...readinessOf(design, DESIGN_RULES)]).toEqual([]);
  expect(parseDesign(writeDesign(design))).toEqual({ ok: true, value: design });
});

test.each(Object.values(ARMIES))('$name is legal, nearly fills its limit, and survives its file', (army) => {
  expect(problemsOf(army)).toEqual([]);
  expect(armyStatsOf(army).left).toBeLessThan(5);
  expect(parseArmy(writeArmy(army))).toEqual({ ok: true, value: army });
});

test('a design that breaks a rule still parses', () => {
  const read = parseDesign(text(robot({}, { power: 8 })));
  expect(read.ok && problemsOf(read.value)).toMatchObject([{ severity: 'error', rule: 'RV.1' }]);
});

test('a file may be typed loosely', () => {
  const loose = `{ "Format": "BrikWars/Design", "version": "1", "KIND": "Trooper", "name": "Pat", "base": "spaceman",
    "weapons": ["mk 1 laser", { "Weapon": "short sword" }], "equipment": ["body armour", "hi pro ammo"], "custom": null }`;
  expect(parseDesign(loose)).toEqual({
    ok: true,
    value: trooper({
      name: 'Pat',
      weapons: [{ weapon: 'Mk1 Laser' }, { weapon: 'Shortsword' }],
      equipment: ['Body Armor', 'Hi-Pro Ammo'],
    }),
  });
});

test('a design in an army needs no format, version or count', () => {
  const { format: _format, version: _version, ...design } = vehicle();
  const read = parseArmy(
    text({ format: 'brikwars/army', version: 1, name: 'A', limit: 9, machines: [{ design }] }),
  );
  expect(read).toMatchObject({ value: { squads: [], machines: [{ count: 1, design: vehicle() }] } });
});

describe('a faulty file is refused, with its line', () => {
  const stay = { when: [], action: { kind: 'stay' } };
  const programmed = (program: unknown) => ({ ...robot(), brains: [{ skill: 'd6', program }] });
  const army = (machines: unknown) => ({ ...ARMIES['tin-parade'], machines });

  test.each([
    [robot({}, { armor: '2x10' }), '"armor"', 'at torso.armor: "2x10" cannot be rolled. Write dice like'],
    [robot({}, { armor: '41d6' }), '"armor"', 'at most 40 dice'],
    [robot({}, { size: -4 }), '"size"', 'Size must be a whole number from 1 to 999,999, not -4.'],
    [robot({ techLevel: 8 }), '"techLevel"', 'from 0 to 7'],
    [
      { ...vehicle(), weapons: ['Mk4 Laser'] },
      'Mk4 Laser',
      'It could be "Mk1 Laser", "Mk2 Laser" or "Mk3 Laser".',
    ],
    [{ ...vehicle(), wepons: [] }, 'wepons', 'There is no key "wepons"'],
    [{ ...vehicle(), kind: 'boat' }, 'boat', '"robot", "trooper", "vehicle" or "building"'],
    [{ ...vehicle(), weapons: Array(25).fill('Bow') }, '"weapons"', 'limit of 24'],
    [programmed(Array(41).fill(stay)), '"program"', 'limit of 40'],
    [programmed([{ ...stay, when: Array(5).fill({ kind: 'armed' }) }]), '"when"', 'limit of 4'],
    [programmed([{ action: { kind: 'follow', distance: 1000 } }]), '"distance"', 'from 0 to 999'],
    [{ ...vehicle(), version: 2 }, '"version"', 'made by a newer'],
    [army([{ design: trooper() }]), '"kind"', 'A trooper is not a machine.'],
    [army([{ count: 0, design: vehicle() }]), '"count"', 'from 1 to 300'],
    [
      army([{ design: vehicle({ area: 1.5 }) }]),
      '"area"',
      'at machines[0].design.area: The area must be a whole number',
    ],
    [
      army([{ count: 151, design: DESIGNS.skeeter }]),
      '{',
      'The army has 302 models, counting crews; the limit is 300.',
    ],
  ])('case %#', (value, place, reason) => {
    const line =
      text(value)
        .split('\n')
        .findIndex((each) => each.includes(place)) + 1;
    const read = (value.format === 'brikwars/army' ? parseArmy : parseDesign)(text(value));
    expect(read).toMatchObject({ ok: false, error: { line, message: expect.stringContaining(reason) } });
  });

  test('an army is not a design', () => {
    expect(parseDesign(writeArmy(ARMIES.bailiffs))).toMatchObject({
      error: { code: 'wrong-kind', kind: 'army' },
    });
  });
});

test('a draft’s number past its range is a problem', () => {
  expect(DESIGN_TYPE.problems(robot({ jumpJets: 1e9 }))).toMatchObject([
    { severity: 'error', path: ['jumpJets'] },
  ]);
});

test('a program’s wrong argument is named', () => {
  const shot = { skill: 'd6', usage: 3, damage: 'd6', armor: 5 };
  expect(shotOdds(shot).harm).toBeCloseTo(4 / 36);
  expect(() => shotOdds(undefined as never)).toThrow('A shot is an object');
  expect(() => shotOdds({ ...shot, damage: undefined as never })).toThrow('The damage must be dice');
  expect(() => shotOdds({ ...shot, armor: '1000000d6' })).toThrow(RangeError);
  expect(() => shotOdds({ ...shot, usage: NaN })).toThrow('The usage must be a whole number');
  for (const value of [null, NaN]) expect(() => statsOf(value as never)).toThrow('This is not a design');
  expect(() => statsOf(robot({}, { power: NaN }))).toThrow('torso.power');
  expect(problemsOf(undefined as never)).toMatchObject([{ severity: 'error', rule: '' }]);
  expect(parseDesign(undefined as never).ok).toBe(false);
});

test('a design that a program changes is priced afresh, and is not frozen', () => {
  const design = { ...vehicle(), area: 10 };
  expect(statsOf(design).cost).toBe(1);
  design.area = 50;
  expect(statsOf(design).cost).toBe(5);
});

function numbersIn(
  value: unknown,
  path: (string | number)[],
): { path: (string | number)[]; value: number }[] {
  if (typeof value === 'number') return path.at(-1) === 'version' ? [] : [{ path, value }];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    numbersIn(child, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

test.each([
  ['the rules', lookUpIn(DESIGN_RULE_FIELDS), numbersIn(DESIGN_RULES, ['ruleset'])],
  [
    'a design or an army',
    WORKSHOP_FIELDS,
    [...Object.values(DESIGNS), ...Object.values(ARMIES)].flatMap((one) => numbersIn(one, [])),
  ],
])('every number of %s has a label, a range and an origin', (_what, fields, numbers) => {
  const lacking = numbers.filter(({ path, value }) => {
    const range = fields.rangeOf(path);
    return (
      !range ||
      value < range.min ||
      value > range.max ||
      !fields.originOf(path)?.rule ||
      fields.valueName(path) === 'This value'
    );
  });
  expect(numbers.length).toBeGreaterThan(100);
  expect(lacking).toEqual([]);
});

test('the rules of construction survive a file', () => {
  expect(struct(designRulesFields)(JSON.parse(text(DESIGN_RULES)))).toEqual(DESIGN_RULES);
});

test.each([
  ['Mk 2 Lasers', 'Mk2 Laser'],
  ['Missiles -- Mk3', 'Mk3 Missile'],
  ['Hefty Grenade (E)', 'Hefty Grenade'],
  ['Fist * (C)', 'Fist'],
  ['CUTLASS', 'Cutlass'],
])('a weapon may be named as the texts print it: %s', (printed, weapon) => {
  expect(parseDesign(text({ ...vehicle(), weapons: [printed] }))).toMatchObject({
    value: { weapons: [{ weapon }] },
  });
});
