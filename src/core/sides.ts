import { isolated } from './text.ts';

export const SIDES = ['rust', 'cobalt'] as const;

export type Side = (typeof SIDES)[number];

export const SIDE_NAMES: Readonly<Record<Side, string>> = { rust: 'Rust', cobalt: 'Cobalt' };

export const enemyOf = (side: Side): Side => (side === 'rust' ? 'cobalt' : 'rust');

export function bySide<T>(make: (side: Side) => T): Record<Side, T> {
  return { rust: make('rust'), cobalt: make('cobalt') };
}

/** Whose secrets are shown: one side’s, no one’s, or both sides’. */
export type Viewer = Side | 'public' | 'all';

export const seesSecretsOf = (viewer: Viewer, side: Side): boolean => viewer === side || viewer === 'all';

/** "Rust", or "Ada (Rust)" for a player with a name. */
export const playerText = (side: Side, name: string): string =>
  name === '' || name === SIDE_NAMES[side] ? SIDE_NAMES[side] : `${isolated(name)} (${SIDE_NAMES[side]})`;

export const concessionText = (side: Side): string => `${SIDE_NAMES[side]} has conceded.`;
