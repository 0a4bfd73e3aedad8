import { fail, isRefusal, ok, refuse, type Checked } from '../../../../core/result.ts';
import { count } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { cellAt, gridOf, type Cell, type Link } from '../../../../hex/grid.ts';
import { costsTo, type StepCost } from '../../../../hex/search.ts';
import { specOf } from '../lookup.ts';
import type { Unit } from '../pieces.ts';
import type { PublicState } from '../state.ts';
import { onMap } from '../terrain.ts';
import { nameOf } from '../wording.ts';
import { walk } from './move.ts';
import { reachOf, withCosts, type Destination } from './reach.ts';
import { checkEnter, checkStop } from './stacking.ts';
import { stepCost } from './step.ts';

/** The cheapest way to a hex over any number of turns, around whatever blocks it now. */
function cheapestWay(state: PublicState, unit: Unit, goal: Cell): { path: Hex[]; mp: number } | null {
  const { map } = state.scenario;
  const taken = new Set([...state.units, ...state.complexes].map((piece) => piece.hex));
  const cost: StepCost = (from, link) =>
    taken.has(link.to.hex) && checkEnter(state, unit, link.to.hex)
      ? Infinity
      : stepCost(state, unit.type, from, link);
  const costs = costsTo(gridOf(map), [goal], cost);
  const left = (cell: Cell): number => costs[cell.index] ?? Infinity;
  const start = cellAt(map, unit.hex);
  if (left(start) === Infinity) return null;
  const path: Hex[] = [];
  for (let at = start; at !== goal;) {
    const from = at;
    const next: Link | undefined = from.links.find((link) => cost(from, link) + left(link.to) === left(from));
    if (!next) return null;
    at = next.to;
    path.push(at.hex);
  }
  return { path, mp: left(start) };
}

/** The way to a hex this turn, or why there is none. */
export function routeTo(state: PublicState, unit: Unit, hex: Hex): Checked<Destination> {
  const leg = reachOf(state, unit).find((option) => option.hex === hex);
  if (leg) return ok(withCosts(state, unit, leg));
  const goal = onMap(state, hex);
  if (isRefusal(goal)) return fail(goal);
  if (hex === unit.hex) return fail(refuse('no-path', '7.1', `${nameOf(unit)} is already in ${hex}.`));
  const barred = checkEnter(state, unit, hex) ?? checkStop(state, unit, hex);
  if (barred) return fail(barred);
  const direct = walk(state, unit, [hex]);
  if (isRefusal(direct) && direct.code !== 'broken-path') return fail(direct);
  const way = cheapestWay(state, unit, goal);
  if (!way) return fail(refuse('no-way', '7.1', `Cliffs or enemies bar every way to ${hex}.`));
  const left = specOf(state, unit.type).move - unit.mpSpent;
  const stopped = walk(state, unit, way.path);
  if (way.mp <= left && isRefusal(stopped)) return fail(stopped);
  return fail(
    refuse(
      'no-mp',
      '7.1',
      `The way to ${hex} costs ${count(way.mp, 'MP')}, and ${nameOf(unit)} has ${left} left.`,
    ),
  );
}
