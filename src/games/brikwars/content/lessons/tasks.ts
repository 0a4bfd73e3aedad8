import { isRefusal } from '../../../../core/result.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { LEARNER, type LessonTask } from '../../../../match/lesson.ts';
import type { BrikWarsTypes } from '../../rules/contract.ts';
import type { SeenEvent } from '../../rules/events.ts';
import type { VehicleResult } from '../../rules/ker-pow.ts';
import { findModel, membersOf } from '../../rules/lookup.ts';
import { moveOrder } from '../../rules/movement/reach.ts';
import type { Order } from '../../rules/orders.ts';
import type { View } from '../../rules/state.ts';

type Task = LessonTask<BrikWarsTypes>;

/** Whether what has happened in a step is what the next step's text tells of. */
type Story = Task['done'];

const END_PHASE: Order = { type: 'endPhase' };

export const moveSquad = (squad: string, hex: Hex): Task => ({
  order: () => ({ type: 'moveSquad', squad, hex }),
  done: (view) => membersOf(view, squad).some((model) => model.hex === hex),
});

export const drive = (model: string, hex: Hex, facing: number): Task => ({
  order(view) {
    const order = findModel(view, model) && moveOrder(view, model, hex, facing);
    return order && !isRefusal(order) ? order : null;
  },
  done: (view) => findModel(view, model)?.hex === hex,
});

export const endMovement: Task = { order: () => END_PHASE, done: ({ phase }) => phase === 'combat' };

/** It ends the Move phase first, if it must. */
export const attack = (order: Order, done: Story): Task => ({
  order: ({ phase }) => (phase === 'move' ? END_PHASE : order),
  done,
});

/** Cobalt has then had its turn, so that the next step's text does not run ahead of the board. */
export const endFirstTurn = (story: Story): Task => ({
  order: ({ turn }) => (turn === 1 ? END_PHASE : null),
  done: (view, events) => view.turn === 2 && view.side === LEARNER && story(view, events),
});

export const kills =
  (target: string): Story =>
  ({ losses }) =>
    losses.some(({ id }) => id === target);

export const kerPows =
  (target: string, result: VehicleResult): Story =>
  (_view, events) =>
    events.some((event) => event.type === 'KerPow' && event.model === target && event.result === result);

/** A shot that would have hit, but for its modifier. */
export const isTurnedByCover = (event: SeenEvent): boolean =>
  event.type === 'Attacked' && !event.hit && (event.roll?.total ?? 0) >= event.usage;

export const isUnharmed = (_view: View, events: readonly SeenEvent[]): boolean =>
  !events.some((event) => event.type === 'DamageRolled' && event.harmed);
