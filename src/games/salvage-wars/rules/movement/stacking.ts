import { refuse, type Refusal } from '../../../../core/result.ts';
import { count } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { complexAt, flies } from '../lookup.ts';
import type { Recruit } from '../pieces.ts';
import type { Table } from '../state.ts';
import { nameOf } from '../wording.ts';

/** 7.3: whether a unit may come into a hex at all. */
export function checkEnter(table: Table, unit: Recruit, hex: Hex): Refusal | null {
  if (flies(table, unit.type)) return null;
  const complex = complexAt(table, hex);
  if (complex && complex.side !== unit.side) {
    return refuse(
      'closed-complex',
      '7.3',
      `A ground unit cannot enter ${nameOf(complex)} unless its side holds it.`,
    );
  }
  for (const other of table.units) {
    if (other.hex === hex && other.side !== unit.side && !flies(table, other.type)) {
      return refuse('enemy-hex', '7.3', `The enemy ${nameOf(other)} blocks hex ${hex}.`);
    }
  }
  return null;
}

/** 7.3, 7.5: whether a unit that may enter a hex may also stop there. */
export function checkStop(table: Table, unit: Recruit, hex: Hex): Refusal | null {
  const complex = complexAt(table, hex);
  if (complex) {
    if (complex.side === unit.side) return null;
    return refuse(
      'closed-complex',
      '7.5',
      `A ${unit.type} may fly over ${nameOf(complex)}, but not stop there.`,
    );
  }
  if (flies(table, unit.type)) return null;
  const { stacking } = table.scenario.ruleset;
  let others = 0;
  for (const other of table.units) {
    if (other.hex === hex && other.id !== unit.id && !flies(table, other.type)) others++;
  }
  if (others < stacking) return null;
  return refuse(
    'stack-full',
    '7.3',
    `Hex ${hex} is full: at most ${count(stacking, 'ground unit')} may stop in a hex.`,
  );
}
