import { expect, test } from 'vitest';
import { SIDES } from '../../../../src/core/sides.ts';
import { STANDARD_SCENARIOS } from '../../../../src/games/salvage-wars/content/scenarios.ts';
import { SALVAGE_RULES } from '../../../../src/games/salvage-wars/rules/contract.ts';
import { recordSource } from '../../../../src/match/replay-source.ts';
import { battleFacts } from '../../../../src/games/salvage-wars/files/battle-report.ts';
import { historyOf } from '../../../../src/games/salvage-wars/files/record.ts';
import { positionOf } from '../../../../src/games/salvage-wars/rules/prepared/position-of.ts';
import { recordedGame } from '../../../support/recorded-game.ts';

const reportOf = (game, viewer = 'all') => battleFacts(recordSource(SALVAGE_RULES, game), viewer);
const record = recordedGame();
const history = historyOf(record);
const end = history.at(history.length).state;
const report = reportOf(record);

test('it has the start and the end of each turn, and ends on the final score', () => {
  expect(report.figures.map(({ turn }) => turn)).toEqual([...Array(end.turn + 1).keys()]);
  for (const side of SIDES) {
    const [first, last] = [report.figures[0][side], report.figures.at(-1)[side]];
    expect(first.score).toBe(record.scenario.sides[side].rp);
    expect(first.salvage).toBe(0);
    const { total, rp } = end.outcome.scores[side];
    expect(last).toMatchObject({ score: total, rp, salvage: end.salvaged[side] });
  }
});

test.each(['public', 'rust', 'cobalt'])('%s gets the same report, from what it has seen', (viewer) => {
  expect(reportOf(record, viewer)).toEqual(report);
});

test('the losses are the BOPPERs that are gone, each at its moment', () => {
  expect(report.losses.length).toBeGreaterThan(0);
  expect(report.losses).toHaveLength(end.enlisted.rust + end.enlisted.cobalt - end.units.length);
  for (const { unit, at } of report.losses) {
    const present = (moment) => history.at(moment).state.units.some(({ id }) => id === unit.id);
    expect([present(at - 1), present(at)]).toEqual([true, false]);
  }
});

test('a game in set-up has no turns, and a prepared one starts at its own', () => {
  expect(reportOf({ ...record, entries: record.entries.slice(0, 5) }).figures).toEqual([]);
  const { state } = history.at(report.figures[6].at);
  const prepared = recordedGame({ ...STANDARD_SCENARIOS.learning, position: positionOf(state) }, 1, 1);
  expect(reportOf(prepared).figures.map(({ turn }) => turn)).toEqual([6, 7]);
});

test('each roll is held against its own table', () => {
  const at = record.entries.findIndex(({ events }) => events.some(({ type }) => type === 'TurnBegan')) + 1;
  const { units } = history.at(at).state;
  const [own, enemy] = SIDES.map((side) => units.find((unit) => unit.side === side));
  const attack = { type: 'Attacked', side: 'rust', by: 'boppers', attackers: [own], target: enemy };
  const item = { kind: 'chit', id: 'chit#1', grade: 'A' };
  const events = [
    { ...attack, column: 1, roll: 1, result: 'AE' },
    { ...attack, column: 5, roll: 6, result: 'DE' },
    { ...attack, by: 'missile', column: 0, roll: 1, result: 'AE' },
    { type: 'Processed', side: 'cobalt', complex: 'cobalt-bcpc', job: 'job#1', item, roll: 1, rp: 5 },
    { type: 'SiteDepleted', side: 'cobalt', hex: '0412', roll: 6, from: 'A', to: 'C' },
  ];
  const { luck } = reportOf({
    ...record,
    entries: [...record.entries.slice(0, at), { order: null, events }],
  });
  expect(luck.rust).toMatchObject({
    faces: [2, 0, 0, 0, 0, 1],
    DE: { rolls: 3, actual: 1, expected: expect.closeTo(1 / 6 + 5 / 6) },
    AE: { rolls: 2, actual: 1, expected: 1 / 6 },
  });
  expect(luck.cobalt).toMatchObject({
    yield: { actual: 5, expected: 3.5 },
    depletion: { actual: 1, expected: 0.5 },
  });
});
