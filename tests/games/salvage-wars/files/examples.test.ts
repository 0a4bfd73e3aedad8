import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SALVAGE_RULES } from '../../../../src/games/salvage-wars/rules/contract.ts';
import { recordSource } from '../../../../src/match/replay-source.ts';
import { battleFacts } from '../../../../src/games/salvage-wars/files/battle-report.ts';
import { parseGame } from '../../../../src/games/salvage-wars/files/read/read-file.ts';

const shipped = (name) =>
  readFileSync(new URL(`../../../../public/replays/${name}.json`, import.meta.url), 'utf8');
const index = JSON.parse(shipped('index'));

test('the example games keep their addresses', () => {
  expect(index.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['scrap-war', 'air-raid', 'middle-ground']),
  );
});

test.each(index)('$id is a whole game, as the index describes it', ({ id, name, scenario, about }) => {
  const game = parseGame(shipped(`${id}.game`));
  expect(game).toMatchObject({ ok: true, value: { name, scenario: { id: scenario.id } } });
  const { outcome, figures } = battleFacts(recordSource(SALVAGE_RULES, game.value), 'all');
  expect(outcome).not.toBeNull();
  expect(about).toContain(`${figures.at(-1).turn} turns`);
});
