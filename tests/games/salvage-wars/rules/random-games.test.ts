import { expect, test } from 'vitest';
import { STANDARD_SCENARIOS, type GameState } from '../../../../src/index.ts';
import { eagerly } from '../../../support/eagerly.ts';
import { randomGame } from '../../../support/random-game.ts';
import { assertConserved, assertDiscreet, assertLawful, assertRebuilt } from './invariants.ts';
import { RULESET } from './support.ts';

/** `SEEDS=50 npx vitest run random-games` searches further. */
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 1) }, (_, n) => n + 1);

const GAMES = Object.values(STANDARD_SCENARIOS).flatMap((scenario) =>
  [false, true].map((builtMissiles) => ({ ...scenario, builtMissiles })),
);

/** Checks the invariants after every order, and returns the types of the events. */
function playThrough(steps: ReturnType<typeof randomGame>) {
  const seen = new Set<string>();
  let last: GameState | undefined;
  for (const { before, events, state } of steps) {
    assertRebuilt(before, events, state);
    assertConserved(before, events, state);
    assertLawful(state);
    assertDiscreet(state);
    for (const { type } of events) seen.add(type);
    last = state;
  }
  expect(last?.outcome).toBeTruthy();
  return seen;
}

test.each(GAMES)(
  '$name, built missiles $builtMissiles: random play ends, and keeps the invariants',
  (scenario) => {
    for (const seed of SEEDS) playThrough(randomGame(scenario, seed * 2 + Number(scenario.builtMissiles)));
  },
);

test('eager play keeps them too, through every kind of fighting and salvage', () => {
  const seen = SEEDS.flatMap((seed) =>
    GAMES.flatMap((scenario, n) => [
      ...playThrough(randomGame({ ...scenario, ruleset: RULESET }, seed * 8 + n, eagerly)),
    ]),
  );
  const kinds =
    'Built Processed JobCancelled MissilesMade PickedUp SiteDepleted Towed PutDown RpLoaded RpUnloaded MissileFlew MissileLost ProgramRevealed Reprogrammed Retreated Destroyed Spent Rearmed DamageRecorded Captured';
  expect(kinds.split(' ').filter((kind) => !seen.includes(kind))).toEqual([]);
});
