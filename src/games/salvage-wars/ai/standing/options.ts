import { complexesOf, flies, specOf } from '../../rules/lookup.ts';
import type { StandingOrder } from '../../rules/notes.ts';
import type { Unit } from '../../rules/pieces.ts';
import type { Table } from '../../rules/state.ts';

/** The kinds of standing order that make sense for a unit. */
export function standingOptions(table: Table, unit: Unit): StandingOrder['kind'][] {
  const kinds: StandingOrder['kind'][] = ['goTo'];
  if (unit.type === 'SB') kinds.push('salvage');
  if (unit.type === 'SB' && complexesOf(table, unit.side).length > 1) kinds.push('haul');
  if (specOf(table, unit.type).attacks !== 'never') kinds.push('hunt');
  if (specOf(table, unit.type).attacks !== 'never' && !flies(table, unit.type)) kinds.push('guard');
  return [...kinds, 'goHome'];
}
