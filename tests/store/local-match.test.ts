import { expect, test, vi } from 'vitest';
import { COMPUTER } from '../../src/games/salvage-wars/ai/computer.ts';
import { SALVAGE_RULES } from '../../src/games/salvage-wars/rules/contract.ts';
import { LocalMatch } from '../../src/store/local-match.ts';
import { useNotices } from '../../src/store/notices.ts';
import { skirmish } from '../support/skirmish.ts';

const END_TURN = { type: 'orders', orders: [{ type: 'endPhase' }, { type: 'endPhase' }] };
const save = async () => 'saved';
const never = () => new Promise(() => {});
const thinking = async ({ view, player, seed }) => COMPUTER.nextOrders(view, player, seed);
const open = (record, decide = never, otherTabs?) =>
  new LocalMatch(SALVAGE_RULES, { record, save }, decide, otherTabs);
const setControl = (match, side, control) =>
  match.hotseat.setDetails(({ players }) => ({
    players: { ...players, [side]: { ...players[side], control } },
  }));

function privacy(match) {
  const { view, own, handOver } = match.getSnapshot();
  return [view.viewer, own?.viewer ?? null, handOver];
}

test('against the computer, the screen shows a side’s secrets only to that side', async () => {
  const match = open(skirmish());
  expect(privacy(match)).toEqual(['public', 'rust', null]);
  await setControl(match, 'rust', 'easy');
  expect(privacy(match)).toEqual(['cobalt', null, null]);
  await setControl(match, 'cobalt', 'hard');
  expect(privacy(match)).toEqual(['public', null, null]);
});

test('a hidden screen shows nothing, and takes no order, until the next player has taken it', async () => {
  const match = open(skirmish({}, { screen: 'hidden' }));
  expect(privacy(match)).toEqual(['public', null, 'rust']);
  expect((await match.send(END_TURN)).ok).toBe(false);
  match.hotseat.takeSeat('rust');
  expect(privacy(match)).toEqual(['rust', 'rust', null]);
  await match.send(END_TURN);
  expect(privacy(match)).toEqual(['public', null, 'cobalt']);
  expect(match.getSnapshot().latest.before.viewer).toBe('public');
});

test('the computer plays its turn from its own View, with nothing on screen', async () => {
  const viewers = new Set();
  const match = open(skirmish(), (turn) => (viewers.add(turn.view.viewer), thinking(turn)));
  const { turn } = match.getSnapshot().status;
  await setControl(match, 'cobalt', 'easy');
  await match.send(END_TURN);
  await vi.waitFor(
    () => expect(match.getSnapshot().status).toMatchObject({ turn: turn + 1, toAct: 'rust' }),
    20_000,
  );
  expect([...viewers]).toEqual(['cobalt']);
});

test.each([
  ['stopped', (match) => match.computer.stop()],
  ['taken over', (match) => setControl(match, 'rust', 'human')],
  ['closed', (match) => match.close()],
])('orders that arrive after the computer is %s are dropped', async (_name, interrupt) => {
  let answer;
  const match = open(skirmish(), (_turn, signal) => new Promise((resolve) => (answer = { resolve, signal })));
  await setControl(match, 'rust', 'easy');
  await interrupt(match);
  expect(answer.signal.aborted).toBe(true);
  answer.resolve(END_TURN.orders);
  await new Promise((resolve) => setTimeout(resolve));
  expect((await match.record()).value.entries).toEqual([]);
});

test('a computer that fails stops and says why, and can be resumed', async () => {
  const decide = vi.fn(never).mockRejectedValueOnce(new Error('No memory.'));
  const match = open(skirmish(), decide);
  await setControl(match, 'rust', 'easy');
  await vi.waitFor(() => expect(match.computer.store.getState().stopped).toBe(true), 20_000);
  expect(useNotices.getState().notices.at(-1).text).toContain('No memory.');
  match.computer.resume();
  expect(decide).toHaveBeenCalledTimes(2);
});

test('another tab’s orders are followed, and the screen must then be taken again', async () => {
  const other = open(skirmish({}, { screen: 'hidden' }));
  let changed;
  const match = open(skirmish({}, { screen: 'hidden' }), never, {
    reopen: async () => ({ ok: true, value: { record: (await other.record()).value, save } }),
    onChange: (listener) => ((changed = listener), () => {}),
  });
  for (const tab of [match, other]) tab.hotseat.takeSeat('rust');
  await other.send({ type: 'orders', orders: [{ type: 'endPhase' }] });
  changed();
  await vi.waitFor(
    () => expect(match.getSnapshot()).toMatchObject({ status: { phase: 'attack' }, handOver: 'rust' }),
    20_000,
  );
});

test('whoever last had the screen must take it again once it has been public', async () => {
  const match = open(skirmish({}, { screen: 'hidden' }));
  match.hotseat.takeSeat('rust');
  for (const screen of ['shared', 'hidden']) await match.hotseat.setDetails(() => ({ screen }));
  expect(privacy(match)).toEqual(['public', null, 'rust']);
});
