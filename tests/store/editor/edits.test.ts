import { describe, expect, test } from 'vitest';
import { ORIGINAL_SCENARIOS } from '../../../src/games/salvage-wars/content/original/index.ts';
import { STANDARD_RULESET } from '../../../src/games/salvage-wars/content/standard-ruleset.ts';
import { problemsOf, rulesetProblems } from '../../../src/games/salvage-wars/files/problems/problems.ts';
import { parseScenario } from '../../../src/games/salvage-wars/files/read/read-file.ts';
import { writeScenario } from '../../../src/games/salvage-wars/files/write.ts';
import { columnName } from '../../../src/games/salvage-wars/rules/combat/odds.ts';
import { viewFor } from '../../../src/games/salvage-wars/rules/view.ts';
import { barePosition, readyPosition } from '../../../src/games/salvage-wars/ui/editor/edits/new-position.ts';
import {
  complexTemplate,
  findPlaced,
  movePiece,
  putPiece,
  removePiece,
  retypeUnit,
  unitTemplate,
} from '../../../src/games/salvage-wars/ui/editor/edits/position-edits.ts';
import {
  insertColumn,
  pricedByStrength,
  standardAt,
} from '../../../src/games/salvage-wars/ui/editor/edits/ruleset-edits.ts';
import { scenarioAt } from '../../../src/games/salvage-wars/ui/editor/edits/scenario-at.ts';
import { SALVAGE_SHAPE, swapNote } from '../../../src/games/salvage-wars/ui/editor/edits/shape.ts';
import { act, newGame, STANDARD_SCENARIOS } from '../../../src/index.ts';
import { countErrors } from '../../../src/store/editor/content.ts';
import { clearedMap } from '../../../src/store/editor/outline-edits.ts';
import { setAt } from '../../../src/store/editor/paths.ts';
import { pinned } from '../../../src/store/editor/scan-placement.ts';
import { markEdited } from '../../../src/store/editor/scenario-form.ts';
import { everyValueOf, isStandard, resetValues } from '../../../src/store/editor/standard-values.ts';
import { typedHexes, typedNumber } from '../../../src/store/editor/typed.ts';
import { randomGame } from '../../support/random-game.ts';

const { basic, advanced } = STANDARD_SCENARIOS;

describe('a prepared position', () => {
  const bare = barePosition(basic);
  const home = bare.complexes[0].hex;

  test('starts bare or fully set up, with no problem', () => {
    const ready = readyPosition(advanced, 1);
    expect(problemsOf({ ...basic, position: bare })).toEqual([]);
    expect(countErrors(problemsOf({ ...advanced, position: ready }))).toBe(0);
    expect(ready).toMatchObject({ turn: 1, phase: 'control', complexes: { length: 3 } });
    expect(Object.keys(ready.sites)).toHaveLength(20);
  });

  test('placing a complex again moves it, with its stock and those inside', () => {
    const manned = putPiece(
      putPiece(bare, unitTemplate('rust', 'SB'), home),
      unitTemplate('rust', 'BB'),
      '1010',
    );
    const moved = putPiece(manned, complexTemplate('rust', 'inferior'), '1917');
    expect(moved.complexes).toMatchObject([{ hex: '1917', rp: 48 }, { side: 'cobalt' }]);
    expect(moved.units.map(({ hex }) => hex)).toEqual(['1917', '1010']);
  });

  test('a site moves, but never onto another', () => {
    const position = { ...bare, sites: { '1726': 'A', '2328': 'B' } };
    const site = findPlaced(position, 'sites/1726');
    expect(movePiece(position, site, '1709').sites).toEqual({ '1709': 'A', '2328': 'B' });
    expect(movePiece(position, site, '2328')).toBe(position);
  });

  test('a missile goes with its target, and cargo with the SB’s type', () => {
    const units = [{ id: 'c1', side: 'cobalt', type: 'SB', hex: '1010', rp: 3, tow: { type: 'BB' } }];
    const missiles = [{ side: 'rust', kind: 'ground', from: 'rust-bcpc', target: 'c1', hex: '1111' }];
    const position = { ...bare, units, missiles };
    expect(removePiece(position, findPlaced(position, 'units/0'))).toMatchObject({ units: [], missiles: [] });
    expect(retypeUnit(position, 0, 'JB').units).toEqual([
      { id: 'c1', side: 'cobalt', type: 'JB', hex: '1010' },
    ]);
  });
});

describe('a scenario from a moment', () => {
  test('reads back without error, from set-up to the end of a game', () => {
    const states = Array.from(
      randomGame({ ...advanced, lastTurn: 12, productionTurn: 1 }, 3),
      ({ state }) => state,
    );
    for (const state of states.filter((_, n) => n % 40 === 0 || n === states.length - 1)) {
      const scenario = scenarioAt(viewFor(state, 'all')).scenario;
      expect(parseScenario(writeScenario(scenario))).toEqual({ ok: true, value: scenario });
      expect(newGame(scenario, 1).units).toHaveLength(state.turn > 0 ? state.units.length : 0);
    }
    expect(states.at(-1).phase).toBe('over');
  });

  test('has no position if the game was given up during set-up', () => {
    const { state } = act(newGame(basic, 1), { type: 'concede' }).value;
    expect(scenarioAt(viewFor(state, 'all')).scenario).toMatchObject({
      name: 'Basic (copy)',
      position: null,
    });
  });
});

test('a change of map says what it dropped', () => {
  const swapped = SALVAGE_SHAPE.withPart(basic, clearedMap(basic.map));
  expect(swapNote(basic, swapped)).toBe(
    'This map has no place for 4 first sites. Undo brings back what was dropped.',
  );
  expect(swapNote(basic, SALVAGE_SHAPE.withPart(basic, { ...basic.map }))).toBeNull();
});

describe('a ruleset', () => {
  const stronger = setAt(STANDARD_RULESET, ['units', 'BB', 'strength'], 7);

  test('takes new columns in order, and still finds the standard of the others', () => {
    const ruleset = [6, 2, 0].reduce((wider, index) => insertColumn(wider, index), STANDARD_RULESET);
    expect(ruleset.combat.columns.map(columnName).join(' ')).toBe('1:3 1:2 1:1 3:2 2:1 3:1 4:1 5:1 6:1');
    expect(rulesetProblems(ruleset)).toEqual([]);
    expect(standardAt(ruleset, ['combat', 'columns', 4, 'results', 0])).toBe('AR');
    expect(standardAt(ruleset, ['combat', 'columns', 3, 'results', 0])).toBeUndefined();
  });

  test('is reset in part or in whole', () => {
    const edited = { ...stronger, cargo: 9 };
    expect(isStandard(edited, STANDARD_RULESET, [['units']])).toBe(false);
    expect(resetValues(edited, STANDARD_RULESET, [['units']])).toEqual({ ...STANDARD_RULESET, cargo: 9 });
    expect(resetValues(edited, STANDARD_RULESET, everyValueOf(STANDARD_RULESET))).toEqual(STANDARD_RULESET);
  });

  test('can price every type but the SB at its strength', () => {
    expect(pricedByStrength(stronger).units).toMatchObject({ BB: { cost: 7 }, SB: { cost: 4 } });
  });

  test('never passes for the standard one once edited, and is that again once put back', () => {
    const [ours] = ORIGINAL_SCENARIOS;
    const edited = markEdited(SALVAGE_SHAPE, { ...ours, ruleset: stronger }, ours);
    expect(edited).toMatchObject({ id: 'custom', ruleset: { id: 'custom', name: 'Standard (edited)' } });
    expect(edited.map).toBe(ours.map);
    const restored = setAt(edited, ['ruleset', 'units', 'BB', 'strength'], 5);
    expect(markEdited(SALVAGE_SHAPE, restored, edited).ruleset).toBe(STANDARD_RULESET);
  });
});

test.each([
  [' 12 ', 12],
  ['1,000', 1000],
  ['1 000', 1000],
  ['1 2', null],
  ['0,5', 0.5],
  ['0,125', 0.125],
  ['.5', 0.5],
  ['1/2', 0.5],
  ['½', 0.5],
  ['−3', -3],
  ['-0', 0],
  ['１２', 12],
  ['', null],
  ['-', null],
  ['1e3', null],
  ['1/0', null],
])('the typed number %j is %j', (text, number) => expect(typedNumber(text)).toBe(number));

test('typed hexes may be short and set apart in any way; a wrong one is named', () => {
  expect(typedHexes(basic.map, '412, 1726-1827;\n2328').value).toEqual(['0412', '1726', '1827', '2328']);
  expect(typedHexes(basic.map, '1726 9999').error.message).toBe('This map has no hex 9999.');
  expect(typedHexes(basic.map, '17x6').error.message).toBe('“17x6” is not a hex number.');
});

test('two pins move, turn and scale a scan', () => {
  const scan = { x: 10, y: 0, scale: 1, rotation: 170, opacity: 0.5 };
  const one = { from: { x: 0, y: 0 }, to: { x: 5, y: 5 } };
  const placed = pinned(scan, one, { from: { x: 20, y: 0 }, to: { x: 5, y: 45 } });
  expect(placed).toEqual({
    x: expect.closeTo(5),
    y: expect.closeTo(25),
    scale: 2,
    rotation: -100,
    opacity: 0.5,
  });
  expect(pinned(scan, one, { from: one.from, to: { x: 9, y: 9 } })).toBeNull();
});
