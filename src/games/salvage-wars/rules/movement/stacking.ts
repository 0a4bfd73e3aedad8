import { refuse, type Refusal } from '../../../../core/result.ts';
import { count } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { complexAt, flies } from '../lookup.ts';
import type { UnitRef } from '../pieces.ts';
import type { PublicState } from '../state.ts';
import { nameOf } from '../wording.ts';

/** 7.3: whether a unit may come into a hex at all. */
export function checkEnter(state: PublicState, unit: UnitRef, hex: Hex): Refusal | null {
  if (flies(state, unit.type)) return null;
  const complex = complexAt(state, hex);
  if (complex && complex.side !== unit.side) {
    return refuse(
      'closed-complex',
      '7.3',
      `A ground unit cannot enter ${nameOf(complex)} unless its side holds it.`,
    );
  }
  for (const other of state.units) {
    if (other.hex === hex && other.side !== unit.side && !flies(state, other.type)) {
      return refuse('enemy-hex', '7.3', `The enemy ${nameOf(other)} blocks hex ${hex}.`);
    }
  }
  return null;
}

/** 7.3, 7.5: whether a unit that may enter a hex may also stop there. */
export function checkStop(state: PublicState, unit: UnitRef, hex: Hex): Refusal | null {
  const complex = complexAt(state, hex);
  if (complex) {
    if (complex.side === unit.side) return null;
    return refuse(
      'closed-complex',
      '7.5',
      `A ${unit.type} may fly over ${nameOf(complex)}, but not stop there.`,
    );
  }
  if (flies(state, unit.type)) return null;
  const { stacking } = state.scenario.ruleset;
  let others = 0;
  for (const other of state.units) {
    if (other.hex === hex && other.id !== unit.id && !flies(state, other.type)) others++;
  }
  if (others < stacking) return null;
  return refuse(
    'stack-full',
    '7.3',
    `Hex ${hex} is full: at most ${count(stacking, 'ground unit')} may stop in a hex.`,
  );
}
