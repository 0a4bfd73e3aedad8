import type { Path } from '../../../../core/data.ts';
import { sum } from '../../../../core/sum.ts';
import type { Origin } from '../ruleset.ts';
import type { Line } from './stat-types.ts';

/** A product such as 5 × 1.2 must not round to the wrong side of a whole number. */
const SLACK = 1e-9;

export const roundUp = (value: number): number => Math.ceil(value - SLACK) || 0;
export const roundDown = (value: number): number => Math.floor(value + SLACK);

/** To two places, or to more where two would hide a fraction that the rounding acts on. */
export function shown(value: number): string {
  const short = Number(value.toFixed(2));
  return String(Number.isInteger(short) ? Number(value.toFixed(5)) : short);
}

/** "(24 + 15 + 4²) / 20 = 2.75" */
export const worked = (numbers: string, value: number): string => `${numbers} = ${shown(value)}`;

/** Makes the lines about one part, under one rule. */
export const linesOf =
  (rule: string, path: Path, origin: Origin = 'B') =>
  (label: string, value: number, formula = 'Listed price', numbers = ''): Line => ({
    label,
    formula,
    numbers,
    value,
    rule,
    origin,
    path,
  });

/** The line for so many of one thing, if there are any. */
export function eachAt(
  rule: string,
  key: string,
  label: string,
  count: number | undefined,
  price: number,
): Line[] {
  if (!count) return [];
  return [
    linesOf(rule, [key])(label, count * price, `${price} each`, worked(`${count} × ${price}`, count * price)),
  ];
}

export const totalOf = (bill: readonly Line[]): number => sum(bill, (line) => line.value);
