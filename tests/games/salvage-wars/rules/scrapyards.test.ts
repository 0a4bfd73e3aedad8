import { expect, test } from 'vitest';
import { scoreOf, STANDARD_SCENARIOS } from '../../../../src/index.ts';
import { complexes, game } from './support.ts';

const scrapyards = { hexes: ['1214', '1514', '1819'], rp: 2 };
const pays = (lines: string[]) => lines.filter((line) => line.includes(' pay '));

test('each scrapyard that holds a ground unit pays that side’s BCPC as its turn begins', () => {
  const play = game(['r1 JB 1214', 'r2 SB 1514', 'r3 LB 1514', 'c1 TB 1819'], {}, { scrapyards });
  const before = scoreOf(play.state, 'rust').total;
  expect(pays(play.endTurn())).toEqual(['1819 pay cobalt 2 RP']);
  expect(pays(play.endTurn())).toEqual(['1214 1514 pay rust 4 RP']);
  expect([play.complex().rp, play.complex('cobalt-bcpc').rp]).toEqual([4, 2]);
  expect(play.state).toMatchObject({ scrapyardRp: { rust: 4, cobalt: 2 }, salvaged: { rust: 0, cobalt: 0 } });
  expect(scoreOf(play.state, 'rust').total).toBe(before + 4);
});

test('the pay can be spent in that same turn', () => {
  const play = game(['r1 JB 1214'], {}, { scrapyards });
  play.nextTurn();
  expect(
    play.ruling({ type: 'openJob', complex: 'rust-bcpc', job: { kind: 'build', type: 'RB' }, bp: 2 }),
  ).toBe('allowed');
});

test('a DB, a wreck and a unit next door hold nothing', () => {
  const play = game(
    ['r1 DB 1214', 'r2 JB 1515'],
    { wrecks: [{ type: 'BB', side: 'rust', hex: '1819' }] },
    { scrapyards },
  );
  expect(pays(play.nextTurn())).toEqual([]);
});

test('a unit that is driven out before its turn is not paid', () => {
  const play = game(
    ['r1 BB 1818', 'c1 LB 1819'],
    { phase: 'attack', programs: { rust: { BB: 'LB' } } },
    { scrapyards },
  );
  play.give({ type: 'attack', attackers: ['r1'], target: 'c1' }, 3);
  expect(play.unit('c1').hex).not.toBe('1819');
  expect(pays(play.endTurn())).toEqual([]);
});

test('a unit inside a Neutral complex that stands on one holds it', () => {
  const play = game(['r1 JB 1819'], complexes({}, {}, { side: 'rust', hex: '1819' }), { scrapyards });
  expect(pays(play.nextTurn())).toEqual(['1819 pay rust 2 RP']);
});

// Moving one by a hex can tilt a scenario by ten points, so a change here needs docs/salvage-wars/balance.md measured again.
test.each([
  ['learning', ['1214', '1514', '1819']],
  ['basic', ['1214', '1514', '1919']],
  ['intermediate', ['1214', '1514', '1819']],
  ['advanced', ['1214', '1514']],
])('%s has the scrapyards with which it was found fair', (id, hexes) => {
  expect(STANDARD_SCENARIOS[id].scrapyards).toEqual({ hexes, rp: 1 });
});
