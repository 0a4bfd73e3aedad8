import { refuse, type Refusal } from '../../../../core/result.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { lineBetween } from '../../../../hex/line.ts';
import { cellOf, fieldOf } from '../field.ts';
import { modelAt, nameOf } from '../lookup.ts';
import type { KnownState, Model } from '../state.ts';
import { leapOf } from './readiness.ts';

/** A Story is six Brix, and two and a half Brix are an inch (RV.1, 7.2). */
const STORY_INCHES = 6 / 2.5;

/** RV.2.2: a jump clears models, woods, water and a cliff of one level. Higher things need the height. */
export function whyNoJump(state: KnownState, model: Model, hex: Hex): Refusal | null {
  const leap = leapOf(state, model);
  const no = (code: string, reason: string): Refusal => refuse(code, 'RV.2.2', reason);
  if (!leap) return no('no-jump', `${nameOf(state, model.id)} cannot jump.`);
  const field = fieldOf(state);
  const landing = field.grid.byHex.get(hex);
  if (!landing) return no('off-map', `Hex ${hex} is not on the table.`);
  if (distance(model.hex, hex) > leap.distance)
    return no('far', `It can jump only ${Math.floor(leap.distance)}″.`);
  if (modelAt(state, hex)) return no('occupied', `Hex ${hex} is taken.`);
  if (field.structures[landing.index] || field.ground[landing.index] === 'woods')
    return no('no-landing', `It cannot land in ${hex}.`);
  const floor = cellOf(field, model.hex).elevation;
  const tooHigh = lineBetween(model.hex, hex).find((over) => {
    const cell = field.grid.byHex.get(over);
    if (!cell) return false;
    const masonry =
      field.ground[cell.index] === 'room' ? STORY_INCHES : (field.structures[cell.index]?.height ?? 0);
    return Math.max(0, cell.elevation - floor - 1) * STORY_INCHES + masonry > leap.height;
  });
  return tooHigh ? no('too-high', `It cannot jump high enough to clear ${tooHigh}.`) : null;
}

export function landingsOf(state: KnownState, model: Model): Hex[] {
  const leap = leapOf(state, model);
  if (!leap) return [];
  return fieldOf(state)
    .grid.cells.filter(
      ({ hex }) => distance(model.hex, hex) <= leap.distance && !whyNoJump(state, model, hex),
    )
    .map(({ hex }) => hex);
}
