import { expect, test } from 'vitest';
import { ambush, DRIVE, replies } from '../support/ambush.ts';
import {
  countingSeeds,
  hostForTest,
  joined,
  on,
  orders,
  seated,
  temporaryFolder,
  valueOf,
} from '../support/online.ts';

test('the server OpFires, evades and idles for a player who is away, after a restart too', async () => {
  const settings = { storage: { folder: temporaryFolder() }, freshSeed: countingSeeds() };
  const first = await hostForTest(settings);
  const { scenario } = ambush();
  const units = [
    ...scenario.position.units,
    { id: 'r3', side: 'rust', type: 'gun', hex: '1218' },
    { id: 'c2', side: 'cobalt', type: 'tank', hex: '1925' },
  ];
  const { rust, cobalt } = await seated([first], { ...scenario, position: { ...scenario.position, units } });
  const notes = replies({ opFire: 4, evade: 'helps', idle: true });
  valueOf(await cobalt.send({ ...orders(), notes }));
  for (const match of [rust, cobalt]) match.close();
  await first.close();

  const server = await hostForTest(settings);
  const alone = await joined(on(server, rust.link));
  const shell = { type: 'fire', unit: 'r3', weapon: 1, hex: '1925' };
  for (const order of [shell, { type: 'done', unit: 'r3' }, DRIVE]) valueOf(await alone.send(orders(order)));
  expect(alone.getSnapshot().status).toMatchObject({ phase: 'execute', toAct: 'rust' });
  expect(alone.getSnapshot().notes).toEqual(replies());

  const back = await joined(on(server, cobalt.link));
  expect(back.getSnapshot().notes).toEqual(notes);
  valueOf(await back.resign());
  const given = valueOf(await back.record()).entries.map(({ order }) => order);
  expect(given).toEqual(
    expect.arrayContaining([
      { type: 'dodge', units: ['c2'] },
      { type: 'done', unit: 'c1' },
      { type: 'opFire', shots: [{ unit: 'c1', weapon: 1 }] },
    ]),
  );
});
