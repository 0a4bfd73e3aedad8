import type { Round } from './ruleset.ts';
import type { Phase } from './state.ts';

export const ROUND_NAMES: Readonly<Record<Round, string>> = {
  pgm: 'PGM',
  emf: 'minefield',
  sleeper: 'Sleeper',
  quake: 'Quake',
};

export const PHASE_NAMES: Readonly<Record<Phase, string>> = {
  purchase: 'Purchase',
  deploy: 'Deploy',
  execute: 'Execute',
  opFire: 'OpFire',
  evade: 'Evade',
  over: 'Game over',
};

export const dollars = (millions: number): string => `$${millions} million`;
