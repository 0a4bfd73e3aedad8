import type { Cell } from '../../../../hex/grid.ts';
import { leastOf, mostOf, timesDice, type Dice } from '../dice.ts';
import { cellOf, fieldOf } from '../field.ts';
import { findModel, isTrooper, modelAt } from '../lookup.ts';
import { isAirborne } from '../movement/gaits.ts';
import { emit, roll, type Resolution } from '../resolution.ts';
import { carries, pieceOf } from '../roster.ts';
import type { KnownState, Model } from '../state.ts';
import { hurt } from './harm.ts';
import { wholeOf } from './targets.ts';

/** Where a straight slide ends, and how many levels it fell. It stops short of anything in its way, and at a cliff's foot. */
export function slide(
  state: KnownState,
  model: Model,
  direction: number,
  inches: number,
): { cell: Cell; fall: number } {
  const field = fieldOf(state);
  let cell = cellOf(field, model.hex);
  for (let n = 0; n < inches && !field.structures[cell.index]; n++) {
    const link = cell.links.find((each) => each.direction === direction);
    if (!link || field.structures[link.to.index] || modelAt(state, link.to.hex)) break;
    if (field.ground[link.to.index] === 'woods' && !isTrooper(state, model)) break;
    const fall = cell.elevation - link.to.elevation;
    if (link.cliff) return fall > 0 ? { cell: link.to, fall } : { cell, fall: 0 };
    cell = link.to;
  }
  return { cell, fall: 0 };
}

/** 4.3: a survivor goes back by a second Damage roll, less half a second Armor roll. With no direction it only falls. */
export function knockBack(resolution: Resolution, model: Model, force: Dice, direction: number | null): void {
  const { state } = resolution;
  const { id, hex: from } = model;
  const piece = pieceOf(state, id);
  const onFoot = isTrooper(state, model);
  if (model.aboard !== null || isAirborne(state, model) || mostOf(force) < leastOf(piece.stats.armor) / 2)
    return;
  if (!onFoot && direction === null) return;
  const [damage, armor] = [roll(resolution, force), roll(resolution, piece.stats.armor)];
  const inches = Math.floor(damage.total - armor.total / 2);
  emit(resolution, { type: 'KnockBackRolled', model: id, damage, armor, inches });
  if (inches < 0) return;
  const { cell, fall } = slide(state, model, direction ?? 0, direction === null ? 0 : inches);
  if (cell.hex !== from)
    emit(resolution, { type: 'Displaced', model: id, from, hex: cell.hex, cause: 'knockBack' });
  if (onFoot && !model.prone) emit(resolution, { type: 'FellOver', model: id });
  const fallen = findModel(state, id);
  if (fallen && fall > 0 && !carries(piece, 'Magnetic Parachute')) {
    const own = piece.stats.armor;
    hurt(resolution, wholeOf(fallen), { damage: timesDice(own, fall), armor: own, cause: 'fall', by: null });
  }
}
