import { fail, ok, type Result } from '../core/result.ts';
import { bySide, enemyOf, SIDES, type Side } from '../core/sides.ts';
import type { Referee } from '../match/referee.ts';
import { BAD_LINK } from '../online/failures.ts';
import { ONLINE_LIMITS } from '../online/limits.ts';
import type { Access, ChatLine, GameOptions, RoomFacts } from '../online/protocol.ts';
import { hashOf } from './secrets.ts';
import type { Deed, Locks, Start, StepRow } from './database/rows.ts';

/** What a row costs beyond its text. It also keeps both sides' orders together below a file's limit. */
const ROW_BYTES = 300;

const weightOf = (deed: Deed, text: string): number =>
  Buffer.byteLength(text) + ROW_BYTES * Math.max(1, 'step' in deed ? deed.step.add.length : 0);

export function accessOf(locks: Readonly<Record<Side, Locks>>, token: string | null): Result<Access> {
  if (token === null) return ok({ role: 'onlooker', side: null });
  const hash = hashOf(token);
  for (const side of SIDES) if (locks[side].seat === hash) return ok({ role: 'player', side });
  const side = SIDES.find((each) => locks[each].invitation === hash);
  return side ? ok({ role: locks[side].seat ? 'late' : 'invited', side }) : fail(BAD_LINK);
}

/** All that follows from a game's rows, apart from the play, which the Referee holds. */
export class Ledger {
  readonly options: GameOptions;
  readonly locks: Record<Side, Locks>;
  readonly chat: ChatLine[] = [];
  /** Each side's own revision after the last move that it could see. A command from before that is stale. */
  readonly movedIn = bySide(() => 0);
  readonly bytes = bySide(() => 0);
  revision = 0;
  movedAt: number;
  readonly #referee: Referee;
  #publicRevision = 0;
  #turn: string;
  #turnBegan: number;
  #forfeited: Side | null = null;
  #rematch: RoomFacts['rematch'] = null;

  constructor(referee: Referee, { options, locks }: Start, createdAt: number) {
    this.#referee = referee;
    this.options = options;
    this.locks = { ...locks };
    this.movedAt = this.#turnBegan = createdAt;
    this.#turn = this.#turnNow();
  }

  get facts(): RoomFacts {
    const { options } = this;
    const seated = bySide((side) => this.locks[side].seat !== null);
    const running = seated.rust && seated.cobalt && !this.#referee.status.outcome;
    const deadline = running && options.turnSeconds ? this.#turnBegan + options.turnSeconds * 1000 : null;
    return { options, seated, deadline, forfeited: this.#forfeited, rematch: this.#rematch };
  }

  /** The Referee must have taken the row's step already. */
  enter({ revision, side, at, deed: text }: StepRow, deed: Deed): void {
    this.revision = revision;
    this.bytes[side] += weightOf(deed, text);
    if (deed.type === 'chat') {
      this.chat.push({ number: (this.chat.at(-1)?.number ?? 0) + 1, side, text: deed.text, at });
      if (this.chat.length > ONLINE_LIMITS.chatLines) this.chat.shift();
    } else if (deed.type === 'rematch') {
      this.#rematch = { game: deed.game, by: side };
    } else if (deed.type === 'sit') {
      this.locks[side] = { ...this.locks[side], seat: deed.seat };
      this.#turnBegan = at;
    } else {
      if (deed.type === 'claim') this.#forfeited = enemyOf(side);
      this.#noteMove(side, at);
    }
    const seen = this.#referee.revisionOf('public');
    if (seen !== this.#publicRevision) this.movedAt = at;
    this.#publicRevision = seen;
  }

  #noteMove(by: Side, at: number): void {
    const turn = this.#turnNow();
    if (turn !== this.#turn) this.#turnBegan = at;
    this.#turn = turn;
    // The other side may not have seen this move, and then nothing about it may change for that side.
    const shown = this.#referee.revisionOf('public') !== this.#publicRevision;
    for (const side of shown ? SIDES : [by]) this.movedIn[side] = this.#referee.revisionOf(side);
  }

  #turnNow(): string {
    const { turn, toAct } = this.#referee.status;
    return `${turn} ${toAct}`;
  }
}
