import { distance, type Hex } from '../../../../hex/coords.ts';
import { cellAt } from '../../../../hex/grid.ts';
import type { EventOf, Fighter } from '../events.ts';
import { complexAt, flies, homeOf, nextId, recruitOf } from '../lookup.ts';
import { putDown } from '../movement/salvage.ts';
import { checkEnter, checkStop } from '../movement/stacking.ts';
import { isComplex, type Complex, type Unit } from '../pieces.ts';
import { emit, type Play } from '../play.ts';
import type { CombatResult } from '../ruleset.ts';
import type { Table } from '../state.ts';

export const fighterOf = (piece: Unit | Complex): Fighter => ({
  id: piece.id,
  side: piece.side,
  type: isComplex(piece) ? 'complex' : piece.type,
  hex: piece.hex,
});

/** 8.7 */
export function destroy(play: Play, unit: Unit, cause: EventOf<'Destroyed'>['cause']): void {
  const { side, type, hex, rp } = unit;
  putDown(play, unit, unit.tow);
  putDown(play, unit, unit.chit);
  const wreck = { kind: 'wreck', id: nextId(play.state, 'wreck'), type, side } as const;
  const bay = complexAt(play.state, hex)?.id ?? null;
  emit(play, { type: 'Destroyed', unit: recruitOf(unit), hex, bay, cause, wreck, rp });
}

/** 8.8: where a ground unit would retreat to, or null if it is cornered. */
export function retreatHex(table: Table, unit: Unit, threat: Hex): Hex | null {
  const home = homeOf(table, unit.side).hex;
  const now = distance(unit.hex, threat);
  const options = cellAt(table.scenario.map, unit.hex)
    .links.filter((link) => !link.cliff)
    .map((link) => link.to.hex)
    .filter(
      (hex) => distance(hex, threat) >= now && !checkEnter(table, unit, hex) && !checkStop(table, unit, hex),
    );
  // The links come lowest number first, and the sort is stable.
  options.sort((a, b) => distance(b, threat) - distance(a, threat) || distance(a, home) - distance(b, home));
  return options[0] ?? null;
}

export function retreat(play: Play, unit: Unit, threat: Hex): void {
  if (flies(play.state, unit.type)) return;
  const to = retreatHex(play.state, unit, threat);
  if (to === null) destroy(play, unit, 'cornered');
  else emit(play, { type: 'Retreated', unit: recruitOf(unit), from: unit.hex, to });
}

/** 8.2: what a result does to a BOPPER that is the target. */
export function strike(play: Play, target: Unit, result: CombatResult, threat: Hex): void {
  if (result === 'DE') destroy(play, target, 'combat');
  if (result === 'DR') retreat(play, target, threat);
}
