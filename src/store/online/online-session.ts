import type { Failure } from '../../core/result.ts';
import { enemyOf } from '../../core/sides.ts';
import { isolated } from '../../core/text.ts';
import type { OnlineMatch, Room } from '../../online/online-match.ts';
import { playSince } from '../missed-turn.ts';
import { dismiss, notify, tellRefusal } from '../notices.ts';
import { Planner } from '../planner.ts';
import { Session, type SessionParts } from '../session.ts';
import { missedFrom } from './missed.ts';
import { changeSeat, findSeat, noteRematch, type Seat } from './seats.ts';

/** An answer that takes longer has the player pressing again, and may mean that the socket is dead. */
const SLOW_MS = 1500;

const STILL_SENDING: Failure = {
  code: 'still-sending',
  message:
    'Your last order has not reached the server yet. It will be sent once, so wait for it before the next.',
};

interface Parts extends Pick<SessionParts, 'game' | 'selection'> {
  readonly match: OnlineMatch;
  /** Null for an onlooker. */
  readonly seat: Seat | null;
  readonly startWorker: () => Worker;
}

/** An open online game. It keeps its seat's place, so that what is missed can be played later. */
export class OnlineSession extends Session {
  declare readonly match: OnlineMatch;
  readonly seat: Seat | null;
  #room: Room;
  #looking = false;
  #slow = false;
  #slowTimer: ReturnType<typeof setTimeout> | undefined;

  constructor({ seat, startWorker, ...parts }: Parts) {
    const { room } = parts.match.getSnapshot();
    super({ ...parts, planner: seat && room.options.hints ? new Planner(startWorker) : undefined });
    this.seat = seat;
    this.#room = room;
    this.match.subscribe(() => this.#follow());
    this.#follow();
  }

  override give(...given: Parameters<Session['give']>): Promise<boolean> {
    return this.#unlessStuck(() => super.give(...given));
  }

  override undo(): Promise<boolean> {
    return this.#unlessStuck(() => super.undo());
  }

  override redo(): Promise<boolean> {
    return this.#unlessStuck(() => super.redo());
  }

  /** Say whether the board is in the player's sight. When it comes into sight, it plays what was missed. */
  async setLooking(looking: boolean): Promise<void> {
    const { seat } = this;
    const returning = looking && !this.#looking;
    this.#looking = looking;
    if (!seat || !returning) return;
    const from = missedFrom(this.snapshot, findSeat(seat.game, seat.side)?.seen);
    this.#follow();
    if (from !== null) await playSince(this, from);
  }

  override close(): void {
    clearTimeout(this.#slowTimer);
    super.close();
  }

  /** An order that waits shows nothing, so the next press is most likely the same one again. */
  async #unlessStuck(send: () => Promise<boolean>): Promise<boolean> {
    const { sending, link } = this.match.getSnapshot();
    if (sending === 0 || (link === 'ok' && !this.#slow)) return send();
    tellRefusal(STILL_SENDING);
    return false;
  }

  #follow(): void {
    const { seat } = this;
    const { log, room, details, sending } = this.match.getSnapshot();
    const before = this.#room;
    this.#room = room;
    if (!seat) return;
    this.#timeAnswer(sending > 0);
    if (this.#looking) changeSeat(seat, { seen: log.length });
    noteRematch(seat, room);
    const friend = enemyOf(seat.side);
    if (room.seated[friend] && !before.seated[friend])
      notify({ tone: 'info', text: `${isolated(details.players[friend].name)} has joined the game.` });
  }

  #timeAnswer(waiting: boolean): void {
    if (waiting) {
      this.#slowTimer ??= setTimeout(() => {
        this.#slow = true;
        this.match.wake();
      }, SLOW_MS);
      return;
    }
    clearTimeout(this.#slowTimer);
    this.#slowTimer = undefined;
    dismiss(({ text }) => text === STILL_SENDING.message);
    this.#slow = false;
  }
}
