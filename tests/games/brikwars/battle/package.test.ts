import { describe, expect, test } from 'vitest';
import { BRIKWARS_FIELDS } from '../../../../src/games/brikwars/content/fields.ts';
import { HOTSEAT } from '../../../../src/match/record.ts';
import { arms } from '../design/build.ts';
import { at, bot, fire, man, scenarioOf, truck } from './table.ts';

import * as brikwars from '../../../../src/brikwars.ts';

const { ARMIES, STANDARD_SCENARIOS } = brikwars;
const quick = STANDARD_SCENARIOS['back-yard'];
const head = { format: 'brikwars/scenario', version: 1 };
const read = (data) => brikwars.parseScenario(JSON.stringify({ ...head, extends: 'back-yard', ...data }));

describe('scenario files', () => {
  const arena = brikwars.arenaScenario({ rust: ARMIES['tin-parade'], cobalt: ARMIES['tin-parade'] });

  test.each([...Object.values(STANDARD_SCENARIOS), arena])(
    '$name has no problem, and is read back as written',
    (scenario) => {
      expect(brikwars.problemsOf(scenario)).toEqual([]);
      expect(brikwars.parseScenario(brikwars.writeScenario(scenario)).value).toEqual(scenario);
    },
  );

  test('one may extend another, name an army, and change one number of the rules', () => {
    const { value } = read({ armies: { rust: 'bailiffs' }, ruleset: { battle: { voice: 9 } } });
    expect(value.armies).toEqual({ rust: ARMIES.bailiffs, cobalt: quick.armies.cobalt });
    expect(value.ruleset.battle).toEqual({ ...quick.ruleset.battle, voice: 9 });
    expect(value.map).toBe(quick.map);
  });

  test('another map comes without the scenery, and can be fought over', () => {
    const { value } = read({ map: 'helltank' });
    expect([value.scenery, brikwars.newGame(value, 1).models.length]).toEqual([[], 14]);
  });

  const overLimit = { armies: { rust: { ...ARMIES.bailiffs, limit: 100 } } };
  const placing = (...models) => ({ position: { models: [{ id: 'c1', hex: '1515' }, ...models] } });

  test.each([
    [{ extends: undefined }, 'needs "armies"'],
    [{ armies: { rust: 'nobody' } }, 'tin-parade'],
    [overLimit, 'over its limit of 100'],
    [{ armies: { rust: { name: 'None', limit: 9 } }, allowBroken: true }, 'army is empty'],
    [{ depth: 13 }, 'do not fit on a table of 24 rows'],
    [
      {
        depth: 1,
        armies: {
          rust: { ...ARMIES.bailiffs, limit: 999, squads: Array(6).fill(ARMIES.bailiffs.squads[1]) },
        },
      },
      'room to set up',
    ],
    [{ lastTurn: 0 }, 'from 1 to 999'],
    [{ scenery: [{ kind: 'wall', hexes: ['9999'] }] }, 'off the map'],
    [{ scenery: [{ kind: 'wall', rating: 6, hexes: ['1515'] }] }, 'from 1 to 5'],
    [{ scenery: [{ kind: 'wall', hexes: ['1515', '1515'] }] }, 'listed twice'],
    [{ ruleset: { battle: { blastStep: 0 } } }, 'from 1 to 99'],
    [{ ruleset: { battle: { drink: 'lots' } } }, 'cannot be rolled'],
    [placing(), 'Rust has no model that can act'],
    [placing({ id: 'r99', hex: '1616' }), 'Neither army has this model'],
    [placing({ id: 'c1', hex: '1616' }), 'placed twice'],
    [placing({ id: 'r1', hex: '1515' }), 'cannot share 1515'],
    [placing({ id: 'r1', hex: quick.scenery[0].hexes[0] }), 'Fence stands in'],
    [placing({ id: 'r1', hex: '1616', facing: 6 }), 'from 0 to 5'],
    [placing({ id: 'r1', hex: '1616', lost: [7] }), 'no weapon 7'],
    [placing({ id: 'r7', hex: '1616', damage: [{ kind: 'limbLost', limb: 0 }] }), 'one of its limbs'],
  ])('refusal %#', (data, words) => {
    expect(read(data).error.message).toContain(words);
  });

  test('an army that breaks a rule fights where the scenario allows it', () => {
    expect(brikwars.problemsOf(read({ ...overLimit, allowBroken: true }).value)).toMatchObject([
      { severity: 'warning' },
    ]);
  });

  test('every number of a battle has a range and an origin, and a ruleset is read back', () => {
    const { ruleset } = quick;
    for (const [key, value] of Object.entries(ruleset.battle)) {
      expect(BRIKWARS_FIELDS.originOf(['ruleset', 'battle', key]), key).not.toBeNull();
      expect(BRIKWARS_FIELDS.rangeOf(['ruleset', 'battle', key]) !== null, key).toBe(
        typeof value === 'number',
      );
    }
    expect(brikwars.parseRuleset(brikwars.writeRuleset(ruleset)).value).toBe(ruleset);
  });
});

describe('game files', () => {
  const scenario = brikwars.arenaScenario({ rust: ARMIES['tin-parade'], cobalt: ARMIES['tin-parade'] });
  const entries = [];
  for (let state = brikwars.newGame(scenario, 3); entries.length < 12;) {
    const { value } = brikwars.act(state, { type: 'endPhase' });
    entries.push({ order: { type: 'endPhase' }, events: value.events });
    state = value.state;
  }
  const record = { ...brikwars.newRecord(scenario, 3, { name: 'A fight', ...HOTSEAT }), entries };

  test('a game is read back, and every order plays again the same', () => {
    const { value } = brikwars.parseGame(brikwars.writeGame(record));
    expect(value).toEqual(record);
    expect(brikwars.firstDifference(value)).toBeNull();
  });

  test.each([
    [{ type: 'FellOver', model: 'r99' }, 'neither army has a model r99'],
    [
      { type: 'Displaced', model: 'r1', from: '0000', hex: '0000', cause: 'landing' },
      '0000 is not on the map',
    ],
    [{ type: 'WeaponLost', model: 'r1', weapon: 50, cause: 'broke' }, 'no such weapon'],
    [{ type: 'Damaged', model: 'r2', damage: { kind: 'limbLost', limb: 0 } }, 'no such limb'],
    [{ type: 'Boarded', model: 'r1', carrier: 'r1' }, 'only a trooper rides'],
    [{ type: 'DoorOpened', structure: 'r1' }, 'no structure r1'],
    [{ type: 'PhaseBegan', turn: 1, side: 'rust', phase: 'over' }, 'only GameEnded'],
  ])('%j is damage', (event, words) => {
    const { error } = brikwars.parseGame(
      brikwars.writeGame({ ...record, entries: [{ order: null, events: [event] }] }),
    );
    expect([error.code, error.message]).toEqual(['damaged-game', expect.stringContaining(words)]);
  });
});

describe('for programs', () => {
  const scenario = scenarioOf({
    rust: [
      [man('Impact Rifle'), at(0)],
      [truck(arms('Mk1 Laser')), at(1, 1)],
      [bot([{ when: [], action: { kind: 'stay' } }]), at(0, -2)],
    ],
    cobalt: [[man(), at(6)]],
  });
  const start = () => brikwars.newGame(scenario, 1);

  test('the questions answer on a View that has been through JSON', () => {
    const view = JSON.parse(JSON.stringify(brikwars.viewFor(start(), 'rust')));
    expect(brikwars.attackOdds(view, fire('r1', 'c1')).value.harm).toBeCloseTo(5 / 12);
    expect(brikwars.reachable(view, 'r1').map(({ hex }) => hex)).toContain(at(5));
    expect(brikwars.checkOrder(view, brikwars.moveOrder(view, 'r2', at(9), 3).value)).toBeNull();
    expect(brikwars.ramOrder(view, 'r2', at(6)).value.type).toBe('ram');
    expect(brikwars.moveOrder(view, 'r3', at(1)).error.code).toBe('brain');
    expect(brikwars.linesNow(view, 'r3', 'move')).toMatchObject([{ line: 0 }]);
    expect([brikwars.lineOfSight(view, 'r1', at(6)).clear, brikwars.pointsLeft(view, 'cobalt')]).toEqual([
      true,
      5,
    ]);
    expect(brikwars.pieceOf(view, 'r1').arms.map(({ name }) => name)).toEqual(['Impact Rifle', 'Fist']);
    expect(brikwars.act(view, { type: 'endPhase' }).error.code).toBe('bad-state');
    expect(brikwars.act(brikwars.imagine(view, {}, 4), { type: 'endPhase' }).ok).toBe(true);
  });

  test('a program may change what it is given, and the change counts only there', () => {
    const state = start();
    const next = brikwars.act(state, { type: 'move', model: 'r1', path: [at(1)] }).value.state;
    expect(brikwars.attackOdds(next, fire('r1', 'c1')).ok).toBe(true);
    for (const model of next.models) model.lost.push(0);
    expect(brikwars.attackOdds(next, fire('r1', 'c1')).error.code).toBe('no-weapon');
    expect(state).toEqual(start());
  });

  test.each([
    [() => brikwars.newGame({}, 1), 'not a scenario'],
    [() => brikwars.newGame(scenario, 0.5), 'whole number'],
    [() => brikwars.newGame(scenario, 1, { dice: [0] }), 'A die shows'],
    [() => brikwars.arenaScenario({ rust: ARMIES.bailiffs, cobalt: 7 }), 'armies.cobalt'],
    [() => brikwars.reachable(null, 'r1'), 'a state or a View'],
    [() => brikwars.moveOrder(start(), 'r1', '0000'), 'not on the map'],
    [() => brikwars.moveOrder(start(), 'r2', at(3), 6), 'A facing'],
    [() => brikwars.linesNow(start(), 'r9', 'move'), 'no model "r9"'],
    [() => brikwars.attackOdds(start(), { type: 'endPhase' }), 'An attack’s type'],
  ])('bad argument %# throws', (call, words) => {
    expect(call).toThrow(words);
  });

  test.each([
    [fire('r1', 'c1', { hex: 'x' }), 'no-target'],
    [fire('r1', 'c1', { index: 2 ** 40 }), 'no-part'],
    [fire('r1', 'c1', { weapons: [0, 0] }), 'no-weapon'],
    [
      { type: 'instruct', model: 'r1', robot: 'r3', action: { kind: 'follow', distance: 2 ** 40 } },
      'too-large',
    ],
    [
      { type: 'instruct', model: 'r1', robot: 'r3', action: { kind: 'guard', hex: 'x', distance: 1 } },
      'off-map',
    ],
  ])('%j is refused, so that no game holds an order that its file could not', (order, code) => {
    const { state } = brikwars.act(start(), { type: 'endPhase' }).value;
    expect(brikwars.act(state, order).error.code).toBe(code);
  });
});
