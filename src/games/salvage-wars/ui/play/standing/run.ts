import { enemyOf } from '../../../../../core/sides.ts';
import { soloSide, type Snapshot } from '../../../../../match/match.ts';
import { PASSING } from '../../../../../store/computer.ts';
import { notify } from '../../../../../store/notices.ts';
import type { Need } from '../../../ai/standing/needs.ts';
import type { Seat } from '../../../ai/standing/seat.ts';
import type { TurnRun } from '../../../ai/standing/turn.ts';
import type { SalvageTypes } from '../../../rules/contract.ts';
import { findUnit } from '../../../rules/lookup.ts';
import { noteRun, select, showTab, type SalvageSession, type Selection } from '../selection.ts';
import { loadPlanning } from './planning.ts';

/** A lesson is played one order at a time. */
export const mayEndTurn = ({ status, details }: Snapshot<SalvageTypes>): boolean =>
  status.turn > 0 &&
  !status.outcome &&
  Object.values(details.players).every(({ control }) => control !== PASSING);

export function mayPlayOn(snapshot: Snapshot<SalvageTypes>): boolean {
  const side = soloSide(snapshot);
  return mayEndTurn(snapshot) && side !== null && snapshot.details.players[enemyOf(side)].control !== 'human';
}

export const halt = (session: SalvageSession): void => noteRun(session, { running: null });

/** Opening a dialog calls a halt too. */
const isRunning = (session: SalvageSession): boolean =>
  session.selection.running !== null && session.store.getState().dialog === null;

/** The seat of the person who must decide, for the rest of this turn. Each step is shown before the next is taken. */
function seatAt(session: SalvageSession): Seat {
  const { turn, side } = session.snapshot.status;
  return {
    look() {
      const { own, view, notes, status } = session.snapshot;
      const isSameTurn = status.turn === turn && status.side === side;
      return own && notes && isSameTurn && isRunning(session) ? { own, shown: view, notes } : null;
    },
    async give(orders, options) {
      const done = await session.give(orders, options);
      await session.animationDone();
      return done;
    },
  };
}

const runs = new WeakMap<SalvageSession, Promise<void>>();

/** A session has one run at a time: a new one halts the last, and waits for it to end. */
function run(
  session: SalvageSession,
  running: Selection['running'],
  task: () => Promise<void>,
): Promise<void> {
  const last = runs.get(session);
  if (last && session.selection.running === running) return last;
  const { decision } = session.snapshot.status;
  halt(session);
  const next = (async () => {
    await last?.catch(() => null);
    if (session.snapshot.status.decision !== decision) return;
    select(session);
    noteRun(session, { running });
    await task().finally(() => halt(session));
  })();
  runs.set(session, next);
  return next;
}

/** Says why play has stopped, and picks what it stopped for. */
function tell(session: SalvageSession, needs: readonly Need[], lead: string, advice: string): void {
  const [first] = needs;
  if (!first) return;
  const { view } = session.snapshot;
  // News names no unit, so the pick falls to what comes after it.
  const picked = needs.find(({ id }) => id !== undefined);
  const units = needs
    .filter(({ text }) => text === picked?.text)
    .flatMap(({ id = '' }) => findUnit(view, id) ?? []);
  // SBs and fighters take different orders, so they are not picked together.
  const alike = units.filter(({ type }) => (type === 'SB') === (units[0]?.type === 'SB')).map(({ id }) => id);
  const others = needs.filter(({ key, text }) => key !== first.key && text !== first.text);
  select(session, {
    stopped: `${lead}${first.text} ${first.key && advice}`.trim(),
    alsoStopped: [...new Set(others.map(({ text }) => text))],
    units: view.phase === 'move' ? alike : [],
  });
  if (view.phase === 'factory') showTab(session, 'factory');
}

export const carryOutPlans = (session: SalvageSession): Promise<void> =>
  run(session, 'phase', async () => {
    const seat = seatAt(session);
    const { carryOutPhase, missileAtStake } = await loadPlanning();
    const sight = seat.look();
    if (!sight) return;
    const { heard } = session.selection;
    const point = `${sight.own.side} carry out`;
    const needs = missileAtStake(sight).filter(({ key }) => !heard[point]?.includes(key));
    if (needs.length > 0) {
      noteRun(session, { heard: { ...heard, [point]: needs.map(({ key }) => key) } });
      return tell(session, needs, '', 'Press Carry out orders again to give it up.');
    }
    noteRun(session, { carriedOut: true });
    if ((await carryOutPhase(seat)) === 0)
      notify({ tone: 'refusal', text: 'Your standing orders have nothing more to do in this phase.' });
  });

async function finish(session: SalvageSession, how: Pick<TurnRun, 'playingOn' | 'unseen'>): Promise<boolean> {
  const seat = seatAt(session);
  const { finishTurn } = await loadPlanning();
  const { ended, needs, heard, carriedOut } = await finishTurn(seat, {
    ...how,
    heard: session.selection.heard,
    sentAgainst: session.selection.sentAgainst,
  });
  noteRun(session, { heard, ...(carriedOut && { carriedOut }) });
  if (how.playingOn) tell(session, needs, 'Stopped. ', '');
  else tell(session, needs, '', 'Or press End turn again.');
  return ended;
}

export const endTurn = (session: SalvageSession): Promise<void> =>
  run(session, 'turn', async () => {
    await finish(session, { playingOn: false });
  });

/** Resolves, once all has been shown, to whether the player has the decision again and still wants to play on. */
function nextTurn(session: SalvageSession): Promise<boolean> {
  return new Promise((resolve) => {
    const unsubscribe = session.store.subscribe(check);
    check();
    function check(): void {
      const { snapshot, animating } = session.store.getState();
      const goesOn = isRunning(session) && mayPlayOn(snapshot);
      if (goesOn && (!snapshot.own || animating)) return;
      unsubscribe();
      resolve(goesOn);
    }
  });
}

export const playOn = (session: SalvageSession): Promise<void> =>
  run(session, 'on', async () => {
    for (let unseen: TurnRun['unseen']; ;) {
      const { length } = session.snapshot.log;
      if (!(await finish(session, { playingOn: true, unseen })) || !(await nextTurn(session))) return;
      unseen = session.snapshot.log.slice(length).flat();
    }
  });
