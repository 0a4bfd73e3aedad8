import type { OPPONENTS } from '../content/opponents.ts';

/** What sets one level of the computer apart from another. */
export interface Style {
  /** How much the points that it may lose weigh against those that it may take. */
  readonly caution: number;
  /** How far chance moves its choices, where 1 is about a good shot's worth. */
  readonly whim: number;
  /** The share of turns in which a model holds its fire for no reason. */
  readonly daydreams: number;
  /** It rams, bombs, hacks, shoots at explosives, and sets up behind cover. */
  readonly cunning: boolean;
}

export const STYLES: Readonly<Record<(typeof OPPONENTS)[number]['id'], Style>> = {
  easy: { caution: 0, whim: 2, daydreams: 0.67, cunning: false },
  normal: { caution: 1.2, whim: 0, daydreams: 0, cunning: true },
};
