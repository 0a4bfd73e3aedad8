import { isComplex, type Complex, type ComplexId, type Unit, type UnitRef } from './pieces.ts';
import type { Phase } from './state.ts';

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

export const unitName = (unit: Pick<UnitRef, 'id' | 'type'>): string => `${unit.type} ${unit.id}`;

export const nameOf = (piece: Unit | Complex): string =>
  isComplex(piece) ? COMPLEX_NAMES[piece.id] : unitName(piece);
