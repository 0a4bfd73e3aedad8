import { isComplex, type Complex, type ComplexId, type Recruit, type Side, type Unit } from './pieces.ts';
import type { Phase } from './state.ts';

export const SIDE_NAMES: Readonly<Record<Side, string>> = { rust: 'Rust', cobalt: 'Cobalt' };

export const COMPLEX_NAMES: Readonly<Record<ComplexId, string>> = {
  'rust-bcpc': 'Rust’s BCPC',
  'cobalt-bcpc': 'Cobalt’s BCPC',
  neutral: 'the Neutral complex',
};

export const PHASE_NAMES: Readonly<Record<Phase, string>> = {
  chits: 'Chits',
  edge: 'Edge',
  purchase: 'Purchase',
  bcpc: 'BCPC',
  deploy: 'Deploy',
  control: 'Control',
  factory: 'Factory',
  move: 'Move',
  attack: 'Attack',
  over: 'Game over',
};

export const unitName = (unit: Pick<Recruit, 'id' | 'type'>): string => `${unit.type} ${unit.id}`;

export const nameOf = (piece: Unit | Complex): string =>
  isComplex(piece) ? COMPLEX_NAMES[piece.id] : unitName(piece);

export const turnName = (turn: number): string => (turn > 0 ? `turn ${turn}` : 'set-up');

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${amount} ${amount === 1 ? noun : plural}`;

/** "a, b and c" */
export function listOf(items: readonly string[], joiner = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}
