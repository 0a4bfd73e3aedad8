import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseGame } from '../../../../src/brikwars.ts';
import { LESSONS } from '../../../../src/games/brikwars/content/lessons/lessons.ts';
import { battleFacts } from '../../../../src/games/brikwars/files/battle-report.ts';
import { BRIKWARS_RULES as rules } from '../../../../src/games/brikwars/rules/contract.ts';
import { BRIKWARS_OUTLINE } from '../../../../src/games/brikwars/ui/replay/outline-rules.ts';
import { buildOutline } from '../../../../src/match/outline.ts';
import { HOTSEAT, startRecord } from '../../../../src/match/record.ts';
import { recordSource } from '../../../../src/match/replay-source.ts';
import { newGame } from '../../../../src/games/brikwars/rules/new-game.ts';

/** The troopers' lesson, with these dice and orders. */
function firefight(dice, orders) {
  const { scenario } = LESSONS[0];
  const state = newGame(scenario, 1, { dice });
  const entries = orders.map((order) => ({ order, events: rules.act(state, order).value }));
  return recordSource(rules, { ...startRecord(rules, scenario, 1, { name: 'Test', ...HOTSEAT }), entries });
}

test('the report names who killed whom, and sets each roll beside its odds', () => {
  const source = firefight(
    [2, 3, 2, 6, 6],
    [
      { type: 'moveSquad', squad: 'rs1', hex: '0614' },
      { type: 'endPhase' },
      { type: 'fireSquad', squad: 'rs1', target: 'c1' },
    ],
  );
  const { losses, luck, figures } = battleFacts(source, 'public');
  expect(losses).toEqual([
    { id: 'c1', side: 'cobalt', by: 'r3', cause: 'killed', hex: '0911', turn: 1, at: 3 },
  ]);
  expect(luck.rust).toMatchObject({
    faces: [0, 2, 1, 0, 0, 2],
    hit: { rolls: 3, actual: 2, expected: expect.closeTo(2) },
    harm: { rolls: 2, actual: 1, expected: expect.closeTo(4 / 3) },
  });
  expect(figures.map(({ cobalt }) => [cobalt.points, cobalt.troopers])).toEqual([
    [20, 2],
    [10, 1],
  ]);
  expect(buildOutline(BRIKWARS_OUTLINE, source.statuses, source.logFor('public')).marks).toEqual([
    { kind: 'kill', side: 'rust', at: 3 },
  ]);
});

test('the shipped replay is a whole battle, whose report is the same from every side', () => {
  const record = parseGame(readFileSync('public/replays/brikwars-rangers.game.json', 'utf8')).value;
  const source = recordSource(rules, record);
  const facts = battleFacts(source, 'all');
  const end = source.viewAt(source.statuses.length - 1, 'all');
  expect(facts.losses).toMatchObject(end.losses);
  expect(facts.figures.at(-1)).toMatchObject({
    rust: { points: end.outcome.points.rust },
    cobalt: { points: end.outcome.points.cobalt },
  });
  expect(facts.kerPows.length).toBeGreaterThan(0);
  for (const viewer of source.viewers) expect(battleFacts(source, viewer)).toEqual(facts);
});
