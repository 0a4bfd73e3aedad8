import { getModel } from '../lookup.ts';
import { emit, type Resolution } from '../resolution.ts';
import { canStand } from './readiness.ts';
import { facingsOf, pathOf, type Stride } from './steps.ts';
import { carrierAt } from './walk.ts';

/** The events of a move that is known to be legal: standing up, getting out, the path, and boarding. */
export function travel(resolution: Resolution, end: Stride, wanted?: number): void {
  const { state } = resolution;
  const model = getModel(state, end.mover.model.id);
  const { id, hex: from, prone, aboard } = model;
  const carrier = carrierAt(state, end);
  const [ahead = model.facing] = facingsOf(end);
  const facing = wanted ?? ahead;
  if (prone && canStand(state, model)) emit(resolution, { type: 'StoodUp', model: id });
  if (aboard !== null) emit(resolution, { type: 'GotOut', model: id, carrier: aboard });
  const straight = facing === ahead ? end.straight : 0;
  emit(resolution, { type: 'Moved', model: id, from, path: pathOf(end), facing, straight });
  if (carrier) emit(resolution, { type: 'Boarded', model: id, carrier: carrier.id });
}
