import { expect, test } from 'vitest';
import { randomAt } from '../../src/core/dice.ts';
import { GAMES } from '../../src/games/index.ts';
import { readAnyFile, writeAnyFile } from '../../src/match/read-file.ts';
import { lookAt } from '../../src/online.ts';
import {
  countingSeeds,
  hostForTest,
  joined,
  orders,
  seated,
  temporaryFolder,
  on,
  valueOf,
} from '../support/online.ts';

test.each(Object.keys(GAMES))(
  '%s plays online, is the same after a restart, and ends in a record that opens',
  async (id) => {
    const game = await GAMES[id]();
    const { scenarios, defaultScenario } = await game.simulator();
    const settings = { storage: { folder: temporaryFolder() }, freshSeed: countingSeeds() };
    const first = await hostForTest(settings);
    const { rust, cobalt } = await seated(
      [first],
      scenarios.find((each) => each.id === defaultScenario),
      { autoSetup: true },
    );

    for (let n = 0; n < 60; n++) {
      // An answer comes after every update, so both then see the same moment.
      await Promise.all([rust.viewAt(1), cobalt.viewAt(1)]);
      const acting = [rust, cobalt].find((match) => match.getSnapshot().own);
      if (!acting) break;
      const legal = game.rules.legalOrders(acting.getSnapshot().own).filter(({ type }) => type !== 'concede');
      valueOf(await acting.send(orders(legal[Math.floor(randomAt(1, n) * legal.length)])));
    }
    await rust.viewAt(1);
    const { view, log, revision, status } = rust.getSnapshot();
    expect(log.length).toBeGreaterThan(20);
    for (const match of [rust, cobalt]) match.close();
    await first.close();

    const again = await joined(on(await hostForTest(settings), rust.link));
    expect(again.getSnapshot()).toMatchObject({ view, log, revision });
    expect(valueOf(await lookAt(again.link)).status).toEqual(status);
    if (!status.outcome) valueOf(await again.resign());
    const record = valueOf(await again.record());
    expect(valueOf(await readAnyFile(GAMES, await writeAnyFile(GAMES, record))).value).toEqual(record);
  },
);
