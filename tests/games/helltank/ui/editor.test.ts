import { expect, test } from 'vitest';
import { readyPosition, scenarioAt } from '../../../../src/games/helltank/ui/editor/scenario-at.ts';
import * as helltank from '../../../../src/helltank.ts';

const { STANDARD_SCENARIOS, parseScenario, writeScenario, newGame, viewFor } = helltank;
const scenarios = Object.values(STANDARD_SCENARIOS).map((scenario) => ({
  ...scenario,
  period: 'G',
  lastTurn: 5,
}));

/** What a position keeps of a unit. */
const kept = ({ id, type, hex, weapons, faceDown, executed, evading, damage, scouted }) => ({
  id,
  type,
  hex,
  weapons,
  faceDown,
  executed,
  evading,
  damage,
  scouted,
});

test.each(scenarios)(
  'moments of $name become scenario files with the same pieces and the same side to execute',
  (scenario) => {
    const history = helltank.historyOf(
      helltank.recordGame(scenario, { rust: 'random', cobalt: 'random' }, 2).record,
    );
    const states = [0.4, 0.6, 0.8].map((part) => history.at(Math.floor(history.length * part)).state);
    for (const state of states) {
      const read = parseScenario(writeScenario(scenarioAt(viewFor(state, 'all')).scenario));
      expect(read.error).toBeUndefined();
      const again = newGame(read.value, 1);
      for (const list of ['units', 'reserves']) expect(again[list].map(kept)).toEqual(state[list].map(kept));
      expect(again).toMatchObject({ turn: state.turn, side: state.side, mines: state.mines });
    }
  },
);

test('a finished set-up is a position with no problem, and a moment of set-up is the scenario itself', () => {
  const { blockbuster } = STANDARD_SCENARIOS;
  const position = readyPosition(blockbuster, 1);
  expect(position).toMatchObject({ turn: 1, mines: { length: 15 } });
  expect(helltank.problemsOf({ ...blockbuster, position })).toEqual([]);
  expect(scenarioAt(viewFor(newGame(blockbuster, 1), 'all'))).toMatchObject({
    scenario: { position: null },
    note: expect.stringContaining('buying'),
  });
});
