import { distance, type Hex } from '../../../../hex/coords.ts';
import type { LessonTask } from '../../../../match/lesson.ts';
import { attackersOf } from '../../rules/combat/attack.ts';
import type { SalvageTypes } from '../../rules/contract.ts';
import type { SeenEvent } from '../../rules/events.ts';
import { mostToOpen } from '../../rules/factory/jobs.ts';
import { findPiece, homeOf, unitsOf } from '../../rules/lookup.ts';
import { reachOf } from '../../rules/movement/reach.ts';
import type { JobRequest, Order } from '../../rules/orders.ts';
import type { Complex, UnitType } from '../../rules/pieces.ts';
import type { TurnPhase } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';

export type Task = LessonTask<SalvageTypes>;

export const END_PHASE: Order = { type: 'endPhase' };

export const homeIn = (view: View): Complex => homeOf(view, 'rust');

export const happened =
  (type: SeenEvent['type']): Task['done'] =>
  (_view, events) =>
    events.some((event) => event.type === type);

/** Any of Rust's units of the type will do. The coach picks the farthest that can get there, since nearer ones may already be in place. */
export function moveTo(type: UnitType, hex: Hex): Task {
  const candidates = (view: View): View['units'] =>
    unitsOf(view, 'rust').filter((unit) => unit.type === type);
  return {
    order(view) {
      for (const unit of candidates(view).toSorted(
        (one, other) => distance(other.hex, hex) - distance(one.hex, hex),
      )) {
        const path = reachOf(view, unit).find((destination) => destination.hex === hex)?.path;
        if (path) return { type: 'move', unit: unit.id, path };
      }
      return null;
    },
    done: (view) => candidates(view).some((unit) => unit.hex === hex),
  };
}

export const goOnTo = (phase: TurnPhase): Task => ({
  order: () => END_PHASE,
  done: (view) => view.side === 'rust' && view.phase === phase,
});

export const END_TURN: Task = {
  order: () => END_PHASE,
  done: (view, events) => view.side === 'rust' && happened('TurnBegan')(view, events),
};

/** Opens a job with as many BPs as it can take. */
export const startJob =
  (request: (home: Complex) => JobRequest | undefined): Task['order'] =>
  (view) => {
    const home = homeIn(view);
    const job = request(home);
    return job ? { type: 'openJob', complex: home.id, job, bp: mostToOpen(view, home, job) } : null;
  };

/** Attacks with every BOPPER that can. */
export const attackOn =
  (target: string): Task['order'] =>
  (view) => {
    const piece = findPiece(view, target);
    return piece ? { type: 'attack', attackers: attackersOf(view, piece).map(({ id }) => id), target } : null;
  };
