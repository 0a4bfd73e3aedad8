import type { SeenEvent } from '../../rules/events.ts';
import { attacksInHand, attacksPlanned, idleUnits, missileAtStake, needsAtEnd, type Need } from './needs.ts';
import { newsOf, openings } from './news.ts';
import { carryOutPhase } from './phase.ts';
import type { Seat } from './seat.ts';

/** The keys of the needs that a player has been told of, by side and by the point in the turn at which each arose. */
export type Heard = Readonly<Record<string, readonly string[]>>;

export interface TurnRun {
  readonly heard: Heard;
  /** The enemies that the player has sent units against in this turn. */
  readonly sentAgainst: readonly string[];
  /** The game is playing on, so it also stops for chances and for hunters that are getting nowhere. */
  readonly playingOn: boolean;
  /** What led up to this turn, if the player has not had a look at it. */
  readonly unseen?: readonly SeenEvent[];
}

export interface TurnEnd {
  readonly ended: boolean;
  /** Why it did not end; none if the player called a halt or an order was refused. */
  readonly needs: readonly Need[];
  /** It stopped in a phase whose standing orders it had carried out. */
  readonly carriedOut: boolean;
  readonly heard: Heard;
}

/** Carries out standing orders and ends each phase, up to the end of the turn or the first need that is news to the player. */
export async function finishTurn(seat: Seat, run: TurnRun): Promise<TurnEnd> {
  const heard = { ...run.heard };
  const first = seat.look();
  const stopped = (needs: readonly Need[] = [], carriedOut = false): TurnEnd => ({
    ended: false,
    needs,
    carriedOut,
    heard,
  });
  if (!first) return stopped();

  /** A need that has passed is forgotten, so that it is news if it comes again. One without a key is always told. */
  function unheard(point: string, needs: readonly Need[]): Need[] {
    const told = Object.values(heard).flat();
    const keyOf = ({ key }: Need): string => `${first?.own.side} ${key}`;
    // A minor need waits for a turn that the player has not looked at, and so makes no second stop.
    const due = needs.filter((need) => !need.minor || run.unseen || told.includes(keyOf(need)));
    heard[`${first?.own.side} ${point}`] = due.map(keyOf);
    return due.filter((need) => need.key === '' || !told.includes(keyOf(need)));
  }

  const news = run.unseen ? unheard('news', newsOf(first, run.unseen)) : [];
  // Other news waits for the move phase, in which the player can answer it.
  if (news.some(({ urgent }) => urgent)) return stopped(news);
  // The attack phase has one stop, which names all that is on offer in it.
  const attackStop = `${first.own.side} ${first.own.turn}`;
  const hasStopped = first.own.phase === 'attack' && heard.attack?.includes(attackStop);
  for (let now; (now = seat.look());) {
    const { phase } = now.own;
    const stop = (needs: readonly Need[], carriedOut: boolean): TurnEnd => {
      if (phase === 'attack') heard.attack = [attackStop];
      return stopped([...news, ...needs], carriedOut);
    };
    const idle = idleUnits(now, !run.playingOn);
    const chances = run.playingOn ? openings(now) : [];
    const ahead = unheard(`before ${phase}`, [
      ...missileAtStake(now),
      ...attacksInHand(now),
      ...idle,
      ...chances,
    ]);
    // A player who presses the button in the move phase has seen who stands idle.
    const hasSeen = phase === 'move' && phase === first.own.phase && !run.unseen;
    const hasNews = news.length > 0 && (phase === 'move' || phase === 'attack');
    if (hasNews || (ahead.length > 0 && !hasSeen && !hasStopped))
      return stop([...ahead, ...attacksPlanned(now, run.sentAgainst)], false);
    const done = (await carryOutPhase(seat)) !== null && seat.look();
    if (!done) break;
    const behind = hasStopped
      ? []
      : unheard(`after ${phase}`, [
          ...needsAtEnd(done, run.playingOn),
          ...attacksPlanned(done, run.sentAgainst),
        ]);
    if (behind.length > 0) return stop(behind, true);
    if (!(await seat.give([{ type: 'endPhase' }]))) break;
    if (phase === 'attack') return { ...stopped(), ended: true };
  }
  return stopped();
}
