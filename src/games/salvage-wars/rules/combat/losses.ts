import { distance, type Hex } from '../../../../hex/coords.ts';
import { cellAt } from '../../../../hex/grid.ts';
import type { Combatant, EventOf } from '../events.ts';
import { complexAt, flies, homeOf, nextId, unitRef } from '../lookup.ts';
import { putDown } from '../movement/salvage.ts';
import { checkEnter, checkStop } from '../movement/stacking.ts';
import { isComplex, type Complex, type Unit } from '../pieces.ts';
import { emit, type Resolution } from '../resolution.ts';
import type { PublicState } from '../state.ts';

export const combatantOf = (piece: Unit | Complex): Combatant => ({
  id: piece.id,
  side: piece.side,
  type: isComplex(piece) ? 'complex' : piece.type,
  hex: piece.hex,
});

/** 8.7 */
export function destroy(resolution: Resolution, unit: Unit, cause: EventOf<'Destroyed'>['cause']): void {
  const { side, type, hex, rp } = unit;
  putDown(resolution, unit, unit.tow);
  putDown(resolution, unit, unit.chit);
  const wreck = { kind: 'wreck', id: nextId(resolution.state, 'wreck'), type, side } as const;
  const bay = complexAt(resolution.state, hex)?.id ?? null;
  emit(resolution, { type: 'Destroyed', unit: unitRef(unit), hex, bay, cause, wreck, rp });
}

/** 8.8: where a ground unit would retreat to, or null if it is cornered. */
export function retreatHex(state: PublicState, unit: Unit, threat: Hex): Hex | null {
  const home = homeOf(state, unit.side).hex;
  const now = distance(unit.hex, threat);
  const options = cellAt(state.scenario.map, unit.hex)
    .links.filter((link) => !link.cliff)
    .map((link) => link.to.hex)
    .filter(
      (hex) => distance(hex, threat) >= now && !checkEnter(state, unit, hex) && !checkStop(state, unit, hex),
    );
  // The links come lowest number first, and the sort is stable.
  options.sort((a, b) => distance(b, threat) - distance(a, threat) || distance(a, home) - distance(b, home));
  return options[0] ?? null;
}

export function retreat(resolution: Resolution, unit: Unit, threat: Hex): void {
  if (flies(resolution.state, unit.type)) return;
  const to = retreatHex(resolution.state, unit, threat);
  if (to === null) destroy(resolution, unit, 'cornered');
  else emit(resolution, { type: 'Retreated', unit: unitRef(unit), from: unit.hex, to });
}
