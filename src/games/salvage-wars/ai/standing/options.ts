import { complexesOf, flies, specOf } from '../../rules/lookup.ts';
import type { StandingOrder } from '../../rules/notes.ts';
import type { Unit } from '../../rules/pieces.ts';
import type { PublicState } from '../../rules/state.ts';

/** The kinds of standing order that make sense for a unit. */
export function standingOptions(state: PublicState, unit: Unit): StandingOrder['kind'][] {
  const kinds: StandingOrder['kind'][] = ['goTo'];
  if (unit.type === 'SB') kinds.push('salvage');
  if (unit.type === 'SB' && complexesOf(state, unit.side).length > 1) kinds.push('haul');
  if (specOf(state, unit.type).attacks !== 'never') kinds.push('hunt');
  if (specOf(state, unit.type).attacks !== 'never' && !flies(state, unit.type)) kinds.push('guard');
  return [...kinds, 'goHome'];
}
