import { best, ranked } from '../../../../core/best.ts';
import { distance } from '../../../../hex/coords.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { specOf } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import { coreOf } from '../judge/estimates.ts';
import { printedStrength, type Outlook } from '../judge/outlook.ts';
import { cellOf, turnsBetween } from '../travel.ts';
import type { Duty } from './duties.ts';

/** Units this near the core of the army march with it; the rest follow as they can. */
const COLUMN = 6;

/** The army goes at the pace that keeps this share of its strength up with the front. */
const MAIN_BODY = 0.75;

/** Faster units may go this many turns ahead of that front. */
const VANGUARD = 0.4;

/** How near its goal the main body can be after this move, in turns of its slowest type. */
export function marchLine(
  { state }: Outlook,
  troops: readonly Unit[],
  goal: Cell,
): Pick<Duty, 'pace' | 'near' | 'company'> | null {
  const core = coreOf(state, troops);
  const column = troops.filter((unit) => core && distance(unit.hex, core.hex) <= COLUMN);
  const slowest = best(column, (unit) => -specOf(state, unit.type).move);
  if (!core || !slowest) return null;
  const pace = slowest.type;
  const nextLine = (unit: Unit): number =>
    turnsBetween(state, pace, cellOf(state, unit), goal) -
    specOf(state, unit.type).move / Math.max(1, specOf(state, pace).move);
  let behind = printedStrength(state, column) * (1 - MAIN_BODY);
  const pacer = ranked(column, nextLine).find((unit) => (behind -= specOf(state, unit.type).strength) < 0);
  return { pace, near: Math.max(0, nextLine(pacer ?? slowest) - VANGUARD), company: cellOf(state, core) };
}
