import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { battleFacts } from '../../../../src/games/helltank/files/battle-report.ts';
import { HELLTANK_RULES } from '../../../../src/games/helltank/rules/contract.ts';
import { HELLTANK_OUTLINE } from '../../../../src/games/helltank/ui/replay/outline-rules.ts';
import { firstDifference, parseGame } from '../../../../src/helltank.ts';
import { buildOutline } from '../../../../src/match/outline.ts';
import { recordSource } from '../../../../src/match/replay-source.ts';

const shipped = (name) => readFileSync(`public/replays/${name}.json`, 'utf8');
const example = (n) => parseGame(shipped(`helltank-example-${n}.game`)).value;

test.each([
  [1, ['raider by fire', 'helicopter by opFire']],
  [2, ['tank by fire', 'raider by fire', 'mtt by fire', 'gun by fire']],
])('example %i is listed, plays again, and reports the book’s losses to every viewer', (n, lost) => {
  const record = example(n);
  const source = recordSource(HELLTANK_RULES, record);
  const facts = battleFacts(source, 'all');
  expect(JSON.parse(shipped('others'))).toContainEqual(
    expect.objectContaining({ id: `helltank-example-${n}`, name: record.name }),
  );
  expect(firstDifference(record)).toBeNull();
  expect(facts.losses.map(({ type, by }) => `${type} by ${by}`)).toEqual(lost);
  for (const viewer of source.viewers) expect(battleFacts(source, viewer)).toEqual(facts);
});

test('the second example’s report has its VPs and its dice, and its outline a mark for each kill and ambush', () => {
  const source = recordSource(HELLTANK_RULES, example(2));
  const { figures, luck } = battleFacts(source, 'public');
  expect(figures.at(-1)).toMatchObject({
    rust: { score: 3, units: 2, lost: 17 },
    cobalt: { score: 17, units: 2, lost: 0 },
  });
  expect(luck.rust.opFire).toEqual({ rolls: 3, actual: 2, expected: 1.5 });
  expect(luck.rust.disabling).toMatchObject({ actual: 1, expected: 2 / 6 });
  const { marks } = buildOutline(HELLTANK_OUTLINE, source.statuses, source.logFor('public'));
  expect(marks.map(({ kind }) => kind)).toEqual(['kill', 'kill', 'ambush', 'kill', 'kill']);
});
