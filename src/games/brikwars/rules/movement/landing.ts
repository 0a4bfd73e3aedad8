import { blowUp } from '../combat/wrecks.ts';
import { cellOf, fieldOf, groundAt } from '../field.ts';
import { getModel, modelAt } from '../lookup.ts';
import { emit, type Resolution } from '../resolution.ts';
import type { Model } from '../state.ts';
import { isDriven } from './readiness.ts';

/** Brings a flyer down in its own hex or the next, if either is clear. */
export function setDown(resolution: Resolution, id: string): boolean {
  const { state } = resolution;
  const from = getModel(state, id).hex;
  if (groundAt(state, from) === 'clear') return true;
  const hex = cellOf(fieldOf(state), from)
    .links.map(({ to }) => to.hex)
    .find((each) => groundAt(state, each) === 'clear' && !modelAt(state, each));
  if (hex) emit(resolution, { type: 'Displaced', model: id, from, hex, cause: 'landing' });
  return hex !== undefined;
}

/** 7.3, lines 13, 15 and 16. */
export function emergencyLanding(resolution: Resolution, model: Model): void {
  if (isDriven(resolution.state, model) && setDown(resolution, model.id))
    emit(resolution, { type: 'Damaged', model: model.id, damage: { kind: 'grounded' } });
  else blowUp(resolution, model.id, 'crashed', null);
}
