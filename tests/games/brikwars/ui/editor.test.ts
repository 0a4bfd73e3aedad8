import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as brikwars from '../../../../src/brikwars.ts';
import { QUICK_START, STANDARD_SCENARIOS } from '../../../../src/games/brikwars/content/scenarios.ts';
import { MASONRY } from '../../../../src/games/brikwars/content/table-drawing.ts';
import { BATHWATER } from '../../../../src/games/brikwars/content/tables.ts';
import { problemsOf } from '../../../../src/games/brikwars/files/problems/problems.ts';
import { BRIKWARS_RULES as rules } from '../../../../src/games/brikwars/rules/contract.ts';
import { fieldOf } from '../../../../src/games/brikwars/rules/field.ts';
import {
  batchesOf,
  drawPieces,
  PIECE_EDITS,
  placingTool,
} from '../../../../src/games/brikwars/ui/editor/pieces.ts';
import { CHAPTERS, pathsIn } from '../../../../src/games/brikwars/ui/editor/ruleset/chapters.ts';
import { readyPosition, scenarioAt } from '../../../../src/games/brikwars/ui/editor/scenario-at.ts';
import { build, DEMOLISH, trimmed, withMap } from '../../../../src/games/brikwars/ui/editor/scenery/edits.ts';
import { HELLTANK_MAP } from '../../../../src/hex/helltank-map.ts';
import { recordSource } from '../../../../src/match/replay-source.ts';
import { moveBorder } from '../../../../src/store/editor/outline-edits.ts';
import { setAt, valueAt } from '../../../../src/store/editor/paths.ts';

const { newGame, parseScenario, parseGame, writeScenario } = brikwars;
const town = STANDARD_SCENARIOS['toy-town'];
const errorsOf = (scenario) => problemsOf(scenario).filter(({ severity }) => severity === 'error');

describe('a moment as a scenario', () => {
  const kept = ({ models }) =>
    Object.fromEntries(
      models.map(({ id, hex, aboard, prone, damage, hits, lost }) => [
        id,
        { hex, aboard, prone, damage, hits, lost },
      ]),
    );

  test('has the same models and damage, and the same side and phase', () => {
    const record = parseGame(readFileSync('public/replays/brikwars-rangers.game.json', 'utf8')).value;
    const source = recordSource(rules, record);
    for (const part of [0.3, 0.5, 0.7, 0.9]) {
      const view = source.viewAt(Math.floor(record.entries.length * part), 'all');
      const read = parseScenario(writeScenario(scenarioAt(view).scenario));
      expect(read.error).toBeUndefined();
      const again = newGame(read.value, 1);
      expect(kept(again)).toEqual(kept(view));
      expect(again).toMatchObject({ turn: view.turn, side: view.side, phase: view.phase, first: view.first });
    }
  });

  test('keeps a breach as ruins, and says what it cannot keep', () => {
    const state = newGame(QUICK_START, 1);
    const { id, walls } = state.structures[0];
    rules.apply(state, { type: 'Breached', structure: id, hex: walls[0] });
    rules.apply(state, { type: 'Engaged', model: 'r1', target: 'c1', locked: true });
    const { scenario, note } = scenarioAt(state);
    expect(fieldOf(newGame(scenario, 1)).ground).toEqual(fieldOf(state).ground);
    expect(note).toContain('close combats');
  });

  test('is the scenario itself during set-up', () => {
    expect(scenarioAt(newGame(town, 1)).scenario.position).toBeNull();
  });
});

test.each(Object.values(STANDARD_SCENARIOS))('a finished set-up of $name is a sound position', (scenario) => {
  const position = readyPosition(scenario, 1);
  expect(position.models).toHaveLength(newGame({ ...scenario, automatic: true }, 1).models.length);
  expect(errorsOf({ ...scenario, position })).toEqual([]);
});

describe('placing models', () => {
  const bare = { ...town, position: { turn: 1, side: 'rust', phase: 'move', first: 'rust', models: [] } };
  const place = (scenario, name, hex) => {
    const batches = [...batchesOf(scenario, 'rust'), ...batchesOf(scenario, 'cobalt')];
    return placingTool(batches.find((batch) => batch.sample.design.name === name)).apply(scenario, hex);
  };

  test('a trooper rides in a carrier that is placed after it', () => {
    const scenario = place(place(place(bare, 'Rifleman', '3030'), 'Lunchbox', '3030'), 'Gnat', '3232');
    expect(errorsOf(scenario)).toEqual([]);
    expect(newGame(scenario, 1).models.find(({ id }) => id === 'r2').aboard).toBe('r11');
  });

  test('the last of a kind is shifted, and never doubled', () => {
    const { models } = place(place(bare, 'Gnat', '3030'), 'Gnat', '3232').position;
    expect(models).toEqual([{ id: 'c2', hex: '3232' }]);
  });

  test('a draft that the engine would refuse is still listed and drawn', () => {
    const models = [
      { id: 'r11', hex: '3030', damage: [{ kind: 'limbLost', limb: 9 }] },
      { id: 'c1', hex: '3030', facing: 77, lost: [40] },
      { id: 'c1', hex: '3131' },
      { id: 'r1', hex: '0101' },
      { id: 'nobody', hex: '3232' },
    ];
    const draft = setAt(setAt(bare, ['position', 'models'], models), ['ruleset', 'robot', 'massDivisor'], 0);
    expect(PIECE_EDITS.list(draft)).toHaveLength(5);
    expect(drawPieces(draft).map(({ id }) => id)).toEqual(['r11', 'c1']);
  });
});

describe('scenery', () => {
  const empty = { ...town, scenery: [] };
  const listed = ({ scenery }) => scenery.map(({ name, hexes }) => `${name} ${hexes.toSorted().join()}`);

  test('joins its own kind, takes the place of another, and goes with its last hex', () => {
    const fence = ['3030', '3232', '3131'].reduce((built, hex) => build(built, MASONRY['-'], hex), empty);
    expect(listed(fence)).toEqual(['Fence 3030,3131,3232']);
    expect(build(fence, MASONRY['-'], '3131')).toBe(fence);
    const house = build(fence, MASONRY.H, '3232');
    expect(listed(house)).toEqual(['Fence 3030,3131', 'House 3232']);
    expect(listed(DEMOLISH.apply(house, '3232'))).toEqual(['Fence 3030,3131']);
  });

  test('belongs to its table', () => {
    expect(withMap(town, BATHWATER.map).scenery).toBe(BATHWATER.scenery);
    expect(withMap(town, { ...town.map, name: 'Repainted' }).scenery).toBe(town.scenery);
    expect(withMap(town, HELLTANK_MAP).scenery).toEqual([]);
    expect(errorsOf(withMap(town, HELLTANK_MAP))).toEqual([]);
  });

  test('can be cleared from what a smaller map has lost', () => {
    const smaller = { ...town, map: moveBorder(moveBorder(town.map, 'east', false), 'east', false) };
    expect(errorsOf(smaller)).not.toEqual([]);
    expect(errorsOf(trimmed(smaller))).toEqual([]);
  });
});

test('the ruleset’s tab has one box for every number and roll, apart from a weapon’s that do not apply', () => {
  const shown = CHAPTERS.flatMap(pathsIn);
  const leaves = (value, path) =>
    typeof value === 'object' && value
      ? Object.entries(value).flatMap(([key, child]) => leaves(child, [...path, key]))
      : [{ path: path.join('.'), value }];
  const missing = leaves(town.ruleset, []).filter(
    ({ path, value }) =>
      /^-?\d/.test(value) &&
      path !== 'version' &&
      !(path.startsWith('weapons') && value === 0) &&
      shown.filter((keys) => keys.join('.') === path).length !== 1,
  );
  expect(missing).toEqual([]);
  expect(shown.filter((path) => valueAt(town.ruleset, path) === undefined)).toEqual([]);
});
