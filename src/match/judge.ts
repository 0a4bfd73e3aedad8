import type { Failure } from '../core/result.ts';
import type { Concession, GameTypes, Rules } from '../core/rules.ts';
import type { Side } from '../core/sides.ts';
import { whyWaiting, type Command, type OrdersCommand } from './match.ts';
import type { Entry } from './record.ts';

const isConcession = (order: GameTypes['order']): order is Concession => order.type === 'concede';

/** A side may concede at any time, whatever has happened since it last looked. */
export const onlyConcedes = (command: Command): boolean =>
  command.type === 'orders' &&
  !command.notes &&
  command.orders.length > 0 &&
  command.orders.every(isConcession);

/** A side may change its notes at any time, too. */
export const onlyNotes = (command: Command): command is OrdersCommand & { notes: object } =>
  command.type === 'orders' && command.notes !== undefined && command.orders.length === 0;

/** Whether a command stands although its sender has missed a move. Standing replies are set while the other side plays on. */
export const isTimeless = (rules: Rules, command: Command): boolean =>
  onlyConcedes(command) || (rules.standingReply !== undefined && onlyNotes(command));

/** No command is followed by more standing replies than this. */
export const MOST_REPLIES = 1000;

const FOR_THE_OTHER_SIDE: Failure = { code: 'not-your-side', message: 'A side can concede only for itself.' };

/** Judges one side's orders on a state of its own, which it changes. */
export class Judge<T extends GameTypes> {
  readonly #rules: Rules<T>;
  readonly #freshSeed: (() => number) | undefined;
  readonly #entries: Entry<T>[] = [];
  #state: T['state'];

  constructor(rules: Rules<T>, state: T['state'], freshSeed?: () => number) {
    this.#rules = rules;
    this.#state = state;
    this.#freshSeed = freshSeed;
  }

  /**
   * The entries for as many of the orders as are accepted, and why the next is not.
   * Standing replies follow them, for the sides whose notes are in `standing`.
   */
  judge(
    by: Side,
    { orders, notes, joined = false }: OrdersCommand<T>,
    standing: Partial<Record<Side, T['notes']>> = {},
  ): { entries: Entry<T>[]; failure: Failure | null } {
    let failure: Failure | null = null;
    for (const order of orders) if ((failure = this.#give(by, order))) break;
    const entries = this.#entries;
    if (notes && !failure)
      entries.push({ ...(entries.pop() ?? { order: null, events: [] }), notes: { [by]: notes } });
    if (entries.length > 0) this.#reply(by, { ...standing, ...entries.at(-1)?.notes });
    return {
      entries: entries.map((entry, n) => (n > 0 || joined ? { ...entry, joined: true } : entry)),
      failure,
    };
  }

  /** Two idle sides would reply to each other for ever, so the sender is asked again after a whole turn of that. */
  #reply(by: Side, standing: Partial<Record<Side, T['notes']>>): void {
    const rules = this.#rules;
    const lastTurn = rules.status(this.#state).turn + 1;
    for (let replies = 0; replies < MOST_REPLIES; replies++) {
      const { toAct, turn } = rules.status(this.#state);
      const notes = toAct && standing[toAct];
      if (!notes || (toAct === by && turn > lastTurn)) return;
      const order = rules.standingReply?.(rules.viewFor(this.#state, toAct), notes);
      if (!order || this.#act(order)) return;
    }
  }

  #give(by: Side, order: T['order'] | Concession): Failure | null {
    const status = this.#rules.status(this.#state);
    if (!isConcession(order)) return status.toAct === by ? this.#act(order) : whyWaiting(status);
    if ((order.side ?? by) !== by) return FOR_THE_OTHER_SIDE;
    return this.#act(status.toAct === by ? order : { type: 'concede', side: by });
  }

  #act(order: T['order'] | Concession): Failure | null {
    const rules = this.#rules;
    const reseed = this.#freshSeed && rules.reseed(this.#freshSeed());
    const before = reseed ? rules.copy(this.#state) : this.#state;
    if (reseed) rules.apply(this.#state, reseed);
    const result = rules.act(this.#state, order);
    // Public rolls give a seed away, so each order that may have rolled gets its own. One that can be undone did not roll.
    if (reseed && result.ok && rules.undoBarrier(result.value) !== null) {
      this.#entries.push({ order: null, events: [reseed] });
    } else if (reseed) {
      this.#state = before;
      if (result.ok) for (const event of result.value) rules.apply(before, event);
    }
    if (!result.ok) return result.error;
    this.#entries.push({ order: rules.bareOrder(order), events: result.value });
    return null;
  }
}
