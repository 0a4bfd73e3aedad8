import { best } from '../../../../core/best.ts';
import { isRefusal, type Refusal } from '../../../../core/result.ts';
import { sum } from '../../../../core/sum.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { hexesOfMap } from '../../../../hex/grid.ts';
import { tellRefusal } from '../../../../store/notices.ts';
import { arcOf, bears, gunsOf } from '../../rules/combat/arms.ts';
import { seesTarget, wholeOf } from '../../rules/combat/targets.ts';
import { enemiesOf } from '../../rules/lookup.ts';
import { moveOrder, type Destination } from '../../rules/movement/reach.ts';
import type { Order } from '../../rules/orders.ts';
import { pieceOf } from '../../rules/roster.ts';
import type { KnownState, Model, View } from '../../rules/state.ts';

import type { Scope } from './scope.ts';

export const hasFacing = (view: KnownState, id: string): boolean =>
  ['robot', 'vehicle'].includes(pieceOf(view, id).stats.kind);

/** The way to face that turns its fixed guns on the most enemies in range, or else on the nearest. */
export function handiestFacing(
  view: KnownState,
  model: Model,
  { hex, facings }: Destination,
): number | undefined {
  const guns = gunsOf(view, model).filter((gun) => arcOf(model, gun) !== 'all');
  const enemies = enemiesOf(view, model.side);
  return best(facings, (facing) =>
    sum(guns, (gun) =>
      sum(enemies, (enemy) => {
        const away = distance(hex, enemy.hex);
        const inReach = away <= gun.range && seesTarget(view, model, wholeOf(enemy), hex);
        return bears(model, gun, enemy.hex, hex, facing) ? (inReach ? 100 : 0) + 1 / (1 + away) : 0;
      }),
    ),
  );
}

/** The hexes in the arcs of its fixed guns, whatever is in the way. */
export function arcHexes(view: KnownState, model: Model, from: Hex = model.hex, facing?: number): Hex[] {
  const guns = gunsOf(view, model).filter((gun) => arcOf(model, gun) !== 'all');
  if (guns.length === 0) return [];
  return hexesOfMap(view.scenario.map).filter(
    (hex) =>
      hex !== from &&
      guns.some((gun) => distance(from, hex) <= gun.range && bears(model, gun, hex, from, facing)),
  );
}

/** The table before a model's move, if that move was the last order and can still be taken back. */
export function beforeMove({ snapshot: { latest, noUndo } }: Scope, { id }: Model): View | null {
  const events = latest?.events ?? [];
  const isOwn =
    events.some(({ type }) => type === 'Moved') &&
    events.every((event) => (event.type === 'Moved' || event.type === 'StoodUp') && event.model === id);
  return latest && isOwn && noUndo === null ? latest.before : null;
}

/** The order that leaves a model where it is, facing another way. After its move, that move is made again. */
export function turnOrder(scope: Scope, model: Model, facing: number): Order | Refusal {
  const { id, hex } = model;
  if (scope.view.phase === 'deploy') return { type: 'deploy', model: id, hex, facing };
  return moveOrder(beforeMove(scope, model) ?? scope.view, id, hex, facing);
}

export async function turnTo(scope: Scope, model: Model, facing: number): Promise<void> {
  const order = turnOrder(scope, model, facing);
  if (isRefusal(order)) return tellRefusal(order);
  if (beforeMove(scope, model) && !(await scope.session.undo())) return;
  await scope.session.give([order]);
}
