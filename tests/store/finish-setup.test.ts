import { expect, test } from 'vitest';
import { finishSetup } from '../../src/games/salvage-wars/ai/setup/finish-setup.ts';
import { newGame, STANDARD_SCENARIOS } from '../../src/index.ts';

test('a quick set-up reaches turn 1, and one side’s programs do not give away the other’s', () => {
  const alike = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const state = newGame(STANDARD_SCENARIOS.learning, seed);
    finishSetup(state);
    expect(state.turn).toBe(1);
    return JSON.stringify(state.programs.rust) === JSON.stringify(state.programs.cobalt);
  });
  expect(alike).toContain(false);
});
