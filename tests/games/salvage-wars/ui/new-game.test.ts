import { expect, test } from 'vitest';
import { ORIGINAL_SCENARIOS } from '../../../../src/games/salvage-wars/content/original/index.ts';
import { NEW_GAME } from '../../../../src/games/salvage-wars/ui/home/new-game.tsx';
import { STANDARD_SCENARIOS } from '../../../../src/index.ts';
import { game } from '../rules/support.ts';

const { basic } = STANDARD_SCENARIOS;

const chosen = (options: object, scenario = basic) =>
  NEW_GAME.withOptions(scenario, { builtMissiles: false, ...options });

test('with the scrapyards turned off, a unit that stands in one is not paid', () => {
  const paid = (options: object) => {
    const play = game(['r1 JB 1214'], {}, { scrapyards: chosen(options).scrapyards });
    play.nextTurn();
    return play.complex().rp;
  };
  expect([paid({}), paid({ noScrapyards: true })]).toEqual([1, 0]);
});

test('a fight to the finish goes on past the last turn', () => {
  const afterLastTurn = (options: object) => {
    const play = game(['r1 JB 1018'], { turn: 30 }, { lastTurn: chosen(options).lastTurn });
    play.endTurn();
    play.endTurn();
    return play.state;
  };
  expect(afterLastTurn({}).outcome).toMatchObject({ reason: 'time' });
  expect(afterLastTurn({ toTheFinish: true })).toMatchObject({ turn: 31, outcome: null });
});

test('a scenario that one side wins by holding out keeps its last turn', () => {
  const siege = ORIGINAL_SCENARIOS.find(({ timeWinner }) => timeWinner !== null)!;
  expect(chosen({ toTheFinish: true }, siege).lastTurn).toBe(siege.lastTurn);
});
