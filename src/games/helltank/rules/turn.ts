import { allowed, isRefusal, refuse } from '../../../core/result.ts';
import { rollOffWith } from '../../../core/roll-off.ts';
import { enemyOf, SIDES, type Side } from '../../../core/sides.ts';
import { executor, unexecuted } from './execution.ts';
import { findUnit, isOnMap, subject } from './lookup.ts';
import { reachOf } from './movement/reach.ts';
import { arrivalText } from './regions.ts';
import { beginExecution, emit, rollAt, type OrderRule, type Resolution } from './resolution.ts';
import { earlyEnd, endGame, rollsForReinforcements } from './victory.ts';

/** 13.6 */
function rollForReinforcements(resolution: Resolution, side: Side): void {
  const { state } = resolution;
  const group = rollsForReinforcements(state.scenario, side);
  if (!group || state.reinforced[side]) return;
  const bonus = state.losses.filter((loss) => loss.side === side && loss.cause === 'enemy').length;
  const roll = state.turn < group.turn ? rollAt(state) : null;
  emit(resolution, {
    type: 'ReinforcementsRolled',
    side,
    roll,
    bonus,
    called: roll === null || roll + bonus >= (group.earlyOn ?? 0),
  });
}

/** 3.1. Beginning a turn also clears the markers of the last (3.3). */
export function rollInitiative(resolution: Resolution): void {
  for (const side of SIDES) rollForReinforcements(resolution, side);
  emit(resolution, { type: 'InitiativeRolled', ...rollOffWith((ahead) => rollAt(resolution.state, ahead)) });
}

function beginTurn(resolution: Resolution): void {
  emit(resolution, { type: 'TurnBegan', turn: resolution.state.turn + 1 });
  rollInitiative(resolution);
}

/** 3.2: gives the next execution to `first` if it has a unit left, or else to the other side, or else begins a turn. */
export function passPlay(resolution: Resolution, first: Side): void {
  const { state } = resolution;
  for (let preferred = first; ; preferred = state.side) {
    const reason = earlyEnd(state);
    if (reason) return endGame(resolution, reason);
    const side = [preferred, enemyOf(preferred)].find((each) => unexecuted(state, each).length > 0);
    if (side) return side === state.side ? undefined : emit(resolution, { type: 'PlayPassed', side });
    if (state.turn >= (state.scenario.lastTurn ?? Infinity)) return endGame(resolution, 'time');
    beginTurn(resolution);
  }
}

export function beginPlay(resolution: Resolution): void {
  beginTurn(resolution);
  passPlay(resolution, resolution.state.side);
}

function endExecution(resolution: Resolution, id: string): void {
  const { side } = resolution.state;
  emit(resolution, { type: 'ExecutionEnded', side, id });
  passPlay(resolution, enemyOf(side));
}

/** Follows every order: the game may be over, or the executing unit gone from the map. */
export function carryOn(resolution: Resolution): void {
  const { state, events } = resolution;
  const { phase, executing } = state;
  if (
    phase !== 'execute' ||
    executing === null ||
    !events.some(({ type }) => type === 'Destroyed' || type === 'Exited')
  )
    return;
  const reason = earlyEnd(state);
  if (reason) endGame(resolution, reason);
  else if (!findUnit(state, executing)) endExecution(resolution, executing);
}

export const done: OrderRule<'done'> = {
  phases: ['execute'],
  check(state, { unit }) {
    const piece = executor(state, unit);
    if (isRefusal(piece)) return piece;
    if (isOnMap(piece) || piece.scouted || reachOf(state, piece).length === 0) return null;
    return refuse(
      'must-enter',
      '13.3',
      `${subject(state, piece)} is due, and must enter ${arrivalText(state.scenario.map, piece.arrival)}.`,
    );
  },
  resolve(resolution, { unit }) {
    beginExecution(resolution, allowed(executor(resolution.state, unit)));
    endExecution(resolution, unit);
  },
};
