import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultsOf } from '../../../../src/games/salvage-wars/files/problems/problems.ts';
import { positionOf } from '../../../../src/games/salvage-wars/rules/prepared/position-of.ts';
import {
  newRecord,
  parseGame,
  parseScenario,
  problemsOf,
  writeGame,
  writeScenario,
} from '../../../../src/index.ts';
import { eagerly } from '../../../support/eagerly.ts';
import { randomGame } from '../../../support/random-game.ts';
import { skirmish } from '../../../support/skirmish.ts';
import { drafts } from './drafts.ts';
import { valueOf } from './support.ts';

const RUNS = Number(process.env.RUNS ?? 80);
const [MOST_TURNS, MOST_ORDERS] = [8, 250];
const { name, players, screen } = skirmish();
const errorsOf = (scenario) => problemsOf(scenario).filter(({ severity }) => severity === 'error');

test('a scenario that passes the checks never dead-ends, and it and its games can be read back', () => {
  const seen = { refused: 0, setUp: 0, prepared: 0 };
  const property = fc.property(drafts, fc.integer(), fc.boolean(), (scenario, seed, eager) => {
    const accepted = errorsOf(scenario).length === 0;
    seen[accepted ? (scenario.position ? 'prepared' : 'setUp') : 'refused']++;
    expect(parseScenario(writeScenario(scenario))).toMatchObject(
      accepted ? { value: scenario } : { ok: false },
    );
    // A saved game is held only to the faults, so all that is short of one must be playable too.
    if (faultsOf(scenario).length > 0) return;
    const entries = [];
    let last;
    for (const { order, events, state } of randomGame(scenario, seed, eager ? eagerly : undefined)) {
      last = state;
      if (
        entries.push({ order, events }) === MOST_ORDERS ||
        state.turn > (scenario.position?.turn ?? 0) + MOST_TURNS
      )
        break;
    }
    const record = { ...newRecord(scenario, seed, { name, players, screen }), entries };
    expect(valueOf(parseGame(writeGame(record))).entries).toHaveLength(entries.length);
    const position = positionOf(last);
    if (accepted && position) expect(errorsOf({ ...scenario, position })).toEqual([]);
  });
  fc.assert(property, { seed: 4, numRuns: RUNS, endOnFailure: true });
  for (const amount of Object.values(seen)) expect(amount).toBeGreaterThan(RUNS / 8);
});
