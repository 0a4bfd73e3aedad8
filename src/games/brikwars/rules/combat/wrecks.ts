import { best } from '../../../../core/best.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { pilotOf } from '../crew.ts';
import type { EventOf } from '../events.ts';
import { fieldOf } from '../field.ts';
import { getModel, ridersOf } from '../lookup.ts';
import { isAirborne } from '../movement/gaits.ts';
import { emit, type Resolution } from '../resolution.ts';
import { carries, pieceOf } from '../roster.ts';
import type { Model } from '../state.ts';

type Fate = EventOf<'Destroyed'>['cause'];

/** Whoever is still aboard goes with it. */
export function destroy(resolution: Resolution, id: string, cause: Fate): void {
  const { state } = resolution;
  for (const rider of ridersOf(state, id))
    destroy(resolution, rider.id, cause === 'flewOff' ? cause : 'killed');
  emit(resolution, { type: 'Destroyed', model: id, hex: getModel(state, id).hex, cause });
}

/** A rider lands flat, in the free hex nearest to `aim`. */
export function throwClear(resolution: Resolution, rider: Model, aim: Hex): void {
  const { state } = resolution;
  const { grid, structures } = fieldOf(state);
  const taken = new Set(state.models.map(({ hex }) => hex));
  const free = grid.cells.filter(({ hex, index }) => !taken.has(hex) && !structures[index]);
  const cell = best(free, ({ hex }) => -distance(hex, aim));
  if (!cell) return destroy(resolution, rider.id, 'killed');
  emit(resolution, {
    type: 'Displaced',
    model: rider.id,
    from: rider.hex,
    hex: cell.hex,
    cause: 'thrownClear',
  });
  emit(resolution, { type: 'FellOver', model: rider.id });
}

/** 7.3: its own Armor is the Damage. Riders are tossed out into the blast, or from the air if they have a parachute. */
export function blowUp(
  resolution: Resolution,
  id: string,
  cause: 'exploded' | 'crashed',
  by: string | null,
): void {
  const { state } = resolution;
  const model = getModel(state, id);
  const aloft = isAirborne(state, model);
  for (const rider of ridersOf(state, id))
    if (!aloft || carries(pieceOf(state, rider.id), 'Magnetic Parachute'))
      throwClear(resolution, rider, model.hex);
  destroy(resolution, id, cause);
  const damage = pieceOf(state, id).stats.armor;
  resolution.blasts.push({ hex: model.hex, damage, inAir: aloft && cause === 'exploded', by });
}

/** One of a model's weapons goes off where it is, if it is of a kind that can. */
export function setOff(resolution: Resolution, model: Model, weapon: number, by: string | null): void {
  const { state } = resolution;
  const arm = pieceOf(state, model.id).arms[weapon];
  if (arm?.explosive)
    resolution.blasts.push({ hex: model.hex, damage: arm.damage, inAir: isAirborne(state, model), by });
}

export function killDriver(resolution: Resolution, model: Model): void {
  const [rider] = pilotOf(resolution.state, model) ? [] : ridersOf(resolution.state, model.id);
  if (rider) destroy(resolution, rider.id, 'killed');
  else emit(resolution, { type: 'Damaged', model: model.id, damage: { kind: 'driverDead' } });
}
