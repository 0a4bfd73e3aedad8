/** A share from 0 to 1, with its 95% confidence interval. */
export interface Rate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.959964;

/** Wilson's score interval, which stays sound for few games and for rates near 0 or 1. */
export function rateOf(successes: number, trials: number): Rate {
  if (trials === 0) return { rate: 0, low: 0, high: 1 };
  const rate = successes / trials;
  const pull = Z_95 ** 2 / trials;
  const centre = (rate + pull / 2) / (1 + pull);
  const spread = (Z_95 * Math.sqrt((rate * (1 - rate)) / trials + pull / (4 * trials))) / (1 + pull);
  return { rate, low: Math.max(0, centre - spread), high: Math.min(1, centre + spread) };
}
