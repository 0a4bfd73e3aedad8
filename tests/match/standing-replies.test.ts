import { expect, test } from 'vitest';
import { HELLTANK_RULES as rules } from '../../src/games/helltank/rules/contract.ts';
import { auditRecord } from '../../src/match/audit.ts';
import { Referee } from '../../src/match/referee.ts';
import { ambush, CREEP, DRIVE, replies } from '../support/ambush.ts';
import { pipeTo } from '../support/pipe.ts';

const orders = (...given) => ({ type: 'orders', orders: given });
const setting = (all) => ({ ...orders(), notes: replies(all) });
const [UNDO, REDO] = [{ type: 'undo' }, { type: 'redo' }];

function table(record = ambush(), freshSeed?) {
  const steps = [];
  const save = async ({ step }) => (steps.push(JSON.parse(JSON.stringify(step))), 'saved');
  const referee = new Referee(rules, record, save, freshSeed);
  const [rust, cobalt, onlooker] = ['rust', 'cobalt', null].map((side) => pipeTo(referee, side));
  return { referee, steps, rust, cobalt, onlooker };
}

test('the Referee answers each pause for a side that is away, with fresh dice, and the record plays again', async () => {
  let seed = 0;
  const { referee, steps, rust, cobalt } = table(ambush(), () => ++seed);
  await cobalt.match.send(setting({ opFire: 4 }));
  await rust.match.send(orders(DRIVE));
  const [reseeding, reply] = referee.record.entries.slice(-2);
  expect(reply.order).toEqual({ type: 'opFire', shots: [{ unit: 'c1', weapon: 1 }] });
  expect(reseeding.events[0].type).toBe('Reseeded');
  expect(steps).toHaveLength(2);
  expect(auditRecord(rules, referee.record)).toBeNull();
});

test.each([
  ['ask', 'human', { phase: 'opFire', toAct: 'cobalt' }],
  [5, 'human', { phase: 'execute', toAct: 'rust' }],
  [5, 'easy', { phase: 'opFire', toAct: 'cobalt' }],
])('with the reply %s, on a side played by %s', async (opFire, control, status) => {
  const record = ambush();
  const { referee, rust, cobalt } = table({
    ...record,
    players: { ...record.players, cobalt: { name: 'Bo', control } },
  });
  await cobalt.match.send(setting({ opFire }));
  await rust.match.send(orders(DRIVE));
  expect(referee.status).toMatchObject(status);
});

test('a reply that is set during a pause answers it, however late the sender’s view', async () => {
  const { referee, rust } = table();
  const { decision } = referee.status;
  await rust.match.send(orders(DRIVE));
  await referee.send('cobalt', decision, setting({ opFire: 'never' }));
  expect(referee.seenBy('rust').view).toMatchObject({ phase: 'execute', units: [{ hex: '1120' }, {}, {}] });
});

test('two idle sides play one whole turn, and then the sender is asked', async () => {
  const { referee, rust, cobalt } = table();
  await cobalt.match.send(setting({ idle: true }));
  await rust.match.send(setting({ idle: true }));
  expect(referee.status).toMatchObject({ turn: 3, toAct: 'rust' });
  await cobalt.match.send(setting({ idle: true, evade: 'helps' }));
  expect(referee.status.turn).toBe(3);
});

/** Rust orders, undoes and redoes. Before each of its commands, Cobalt sends `between`. */
async function played(commands, between) {
  const game = table();
  for (const [n, command] of commands.entries()) {
    for (const each of between(n)) await game.cobalt.match.send(each);
    await game.rust.match.send(command);
  }
  return game;
}

test('notes changed out of turn tell the others nothing, and leave undo and redo as they were', async () => {
  const joined = { ...orders({ ...CREEP, path: ['0313'] }), joined: true };
  const commands = [
    UNDO,
    orders(CREEP),
    joined,
    UNDO,
    UNDO,
    REDO,
    setting({ evade: 'helps' }),
    UNDO,
    UNDO,
    REDO,
    REDO,
  ];
  const quiet = await played(commands, () => []);
  const busy = await played(commands, (n) => [
    setting({ opFire: 'never' }),
    setting({ opFire: (n % 6) + 1 }),
  ]);
  expect(busy.rust.heard).toEqual(quiet.rust.heard);
  expect(busy.onlooker.heard).toEqual(quiet.onlooker.heard);
  expect(busy.rust.match.getSnapshot()).toMatchObject({
    notes: replies({ evade: 'helps' }),
    log: { length: 3 },
  });

  await busy.rust.match.send(UNDO);
  const follower = new Referee(rules, ambush(), async () => 'saved');
  await follower.follow(async () => busy.steps);
  expect(follower.record).toEqual(busy.referee.record);
  expect(follower.seenBy('cobalt').notes).toEqual(replies({ opFire: 5 }));
});

test('a side’s own notes do not tell it of an undo that it could not see', async () => {
  const { rust, cobalt } = table();
  await rust.match.send(setting({ evade: 'helps' }));
  await cobalt.match.send(setting({ opFire: 3 }));
  const heard = [...cobalt.heard];
  expect((await rust.match.send(UNDO)).ok).toBe(true);
  expect(cobalt.heard).toEqual(heard);
});
