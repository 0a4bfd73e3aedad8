import { fail, ok, type Result } from '../core/result.ts';
import { enemyOf, type Side } from '../core/sides.ts';
import { isTimeless, onlyConcedes } from '../match/judge.ts';
import type { CommandMessage } from '../match/protocol.ts';
import { CHANGED_ELSEWHERE } from '../match/referee.ts';
import { BAD_LINK } from '../online/failures.ts';
import type { Receipt } from '../online/protocol.ts';
import type { Hub } from './hub.ts';
import { accessOf } from './ledger.ts';
import { NOT_OVERDUE, SIDE_FULL } from './refusals.ts';
import type { Room } from './room.ts';
import { hashOf } from './secrets.ts';

const done = (result: Result<unknown>): Result<null> => (result.ok ? ok(null) : result);

/** It is asked before an order is judged. A refusal that went by the size of the result would let a side choose its rolls. */
const isFull = ({ limits }: Hub, { ledger }: Room, side: Side): boolean =>
  ledger.bytes[side] >= limits.sideBytes;

/** `revision` is the one that the sender was looking at. */
export async function command(
  hub: Hub,
  room: Room,
  side: Side,
  key: string,
  revision: number,
  message: CommandMessage,
): Promise<Receipt> {
  const { referee, ledger } = room;
  const deed = await room.once(side, key, async (writer) => {
    if (revision < ledger.movedIn[side] && !isTimeless(referee.rules, message.command))
      return fail(CHANGED_ELSEWHERE);
    if (isFull(hub, room, side) && !onlyConcedes(message.command)) return fail(SIDE_FULL);
    return writer.step(
      () => referee.send(side, message.decision, message.command),
      ({ step, refusal }) => ({
        type: 'command',
        step,
        receipt: { revision: referee.revisionOf(side) + 1, refusal },
      }),
    );
  });
  if (!deed.ok) return { revision: null, refusal: deed.error };
  return deed.value?.type === 'command' ? deed.value.receipt : { revision: null, refusal: null };
}

/** A side has one such deed, so its key is always the same: of two who ask at once, only the first is stored. */
export async function sit(room: Room, side: Side, token: string, name: string): Promise<Result<null>> {
  const { referee, ledger } = room;
  const deed = await room.once(side, 'sit', async (writer) => {
    if (accessOf(ledger.locks, token).ok) return fail(BAD_LINK);
    return writer.step(
      () =>
        referee.setDetails(({ players }) => ({
          players: { ...players, [side]: { ...players[side], name: name || players[side].name } },
        })),
      ({ step }) => ({ type: 'sit', step, seat: hashOf(token) }),
    );
  });
  return done(deed);
}

export async function chat(
  hub: Hub,
  room: Room,
  side: Side,
  key: string,
  text: string,
): Promise<Result<null>> {
  return done(
    await room.once(side, key, async (writer) =>
      isFull(hub, room, side) ? fail(SIDE_FULL) : writer.write({ type: 'chat', text }),
    ),
  );
}

/** The record shows the claim as the late side's concession. */
export async function claim(room: Room, side: Side, key: string, now: number): Promise<Result<null>> {
  const { referee, ledger } = room;
  const late = enemyOf(side);
  const deed = await room.once(side, key, async (writer) => {
    const { toAct, decision } = referee.status;
    if (toAct !== late || now < (ledger.facts.deadline ?? Infinity)) return fail(NOT_OVERDUE);
    return writer.step(
      () => referee.send(late, decision, { type: 'orders', orders: [{ type: 'concede' }] }),
      ({ step }) => ({ type: 'claim', step }),
    );
  });
  return done(deed);
}
