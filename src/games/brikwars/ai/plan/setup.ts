import { best } from '../../../../core/best.ts';
import { enemyOf } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { isClear, isInCover } from '../../rules/field.ts';
import { modelAt, modelsOf, nameOf } from '../../rules/lookup.ts';
import { isAirborne } from '../../rules/movement/gaits.ts';
import { supposing } from '../../rules/preview.ts';
import { pieceOf } from '../../rules/roster.ts';
import { whyNoPlace, whyScattered } from '../../rules/setup/deployment.ts';
import { rowsIn, zoneOf } from '../../rules/setup/zones.ts';
import type { KnownState, Model } from '../../rules/state.ts';
import { setupOrders } from '../../rules/unattended.ts';
import type { Choice } from '../outlook.ts';

/** A model shifts no farther than this from where the rules put it, so that the line keeps its shape. */
const MOST_SHIFT = 2;

/** Shifts a model to a hex nearby that less of the enemy's front row can see. */
export function shelter(view: KnownState, model: Model): Choice | undefined {
  const piece = pieceOf(view, model.id);
  if (piece.stats.kind === 'building' || model.aboard !== null || isAirborne(view, model)) return undefined;
  const enemy = enemyOf(model.side);
  const front = zoneOf(view, enemy).filter(
    ({ row }, n) => n % 7 === 0 && rowsIn(view, enemy, row) === view.scenario.depth - 1,
  );
  const exposure = (hex: Hex): number =>
    sum(front, (gun) => (isClear(view, hex, gun.hex) ? (isInCover(view, hex, gun.hex) ? 0.5 : 1) : 0));
  const isFree = (hex: Hex): boolean =>
    hex === model.hex ||
    (!modelAt(view, hex) && !whyNoPlace(view, piece, hex) && !whyScattered(supposing(view, model.id, hex)));
  const near = zoneOf(view, model.side).filter(
    ({ hex }) => distance(hex, model.hex) <= MOST_SHIFT && isFree(hex),
  );
  const isCrowded = (hex: Hex): boolean =>
    modelsOf(view, model.side).some((other) => other !== model && distance(other.hex, hex) <= 1);
  const cell = best(
    near,
    ({ hex, row }) =>
      rowsIn(view, model.side, row) - exposure(hex) - Number(isCrowded(hex)) - distance(hex, model.hex) / 4,
  );
  if (!cell || cell.hex === model.hex) return undefined;
  return {
    orders: [{ type: 'deploy', model: model.id, hex: cell.hex }],
    reason: `Shift ${nameOf(view, model.id)} to ${cell.hex}, a safer place to start.`,
    hexes: [model.hex, cell.hex],
  };
}

/** The plain next step of a set-up. */
export function setupStep(view: KnownState): Choice {
  const orders = setupOrders(view);
  const reason =
    view.phase === 'choose'
      ? 'Take the first turn, and reach the cover in the middle first.'
      : view.phase === 'swap'
        ? 'Your models are well enough where they are: pass up the swap.'
        : orders[0]?.type === 'autoDeploy'
          ? 'Spread out along the front of your zone, so that one blast cannot catch many.'
          : 'Your army is ready: end the set-up.';
  return { orders, reason, hexes: [] };
}

/** Brings a trooper who stands too far from his squad back to it, since set-up cannot end until then. */
export function regroup(view: KnownState): Choice | undefined {
  if (!whyScattered(view)) return undefined;
  const { coherency } = view.scenario.ruleset.battle;
  for (const model of modelsOf(view, view.side)) {
    const piece = pieceOf(view, model.id);
    const mates = modelsOf(view, view.side).filter(
      ({ id }) => id !== model.id && piece.squad !== null && pieceOf(view, id).squad === piece.squad,
    );
    const joins = (hex: Hex): boolean => mates.some((mate) => distance(mate.hex, hex) <= coherency);
    if (joins(model.hex)) continue;
    const cell = zoneOf(view, view.side).find(({ hex }) => joins(hex) && !whyNoPlace(view, piece, hex));
    if (!cell) continue;
    return {
      orders: [{ type: 'deploy', model: model.id, hex: cell.hex }],
      reason: `Bring ${nameOf(view, model.id)} to ${cell.hex}, within ${coherency}″ of its squad.`,
      hexes: [model.hex, cell.hex],
    };
  }
  return undefined;
}
