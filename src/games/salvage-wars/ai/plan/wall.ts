import { best, ranked } from '../../../../core/best.ts';
import { distance } from '../../../../hex/coords.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { strengthOf } from '../../rules/combat/odds.ts';
import { flies, specOf } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import { damageWeight, hasLastWord, printedStrength, troopsAmong, type Outlook } from '../judge/outlook.ts';
import { cellsAround, openStops } from '../judge/range.ts';
import { cellOf } from '../travel.ts';
import type { Mover } from './placing.ts';
import { mayHunt } from './targets.ts';

/** A wall with more than one gap left in it does only this share of the good. */
const BREACHED = 0.25;

/** What each point of a unit's strength is worth in a turn when it has something to attack, in RPs. */
const FIREPOWER = 0.2;

/** The empty hexes from which enemy troops could attack our BCPC next turn, each with the worth of blocking it. */
function gapsOf(
  { state, style, home, theirs }: Outlook,
  movers: readonly Mover[],
): { cell: Cell; worth: number }[] {
  const { range } = state.scenario.ruleset.combat;
  const near = troopsAmong(state, theirs).filter(
    (foe) => distance(foe.hex, home.hex) <= specOf(state, foe.type).move + 1 + range,
  );
  if (near.length === 0) return [];
  const fixed = state.units.filter(
    (unit) => !flies(state, unit.type) && !movers.some((mover) => mover.unit === unit),
  );
  const defence = Math.max(1, strengthOf(state, home).value);
  return [...cellsAround(cellOf(state, home), range)]
    .filter(({ hex }) => hex !== home.hex && !fixed.some((unit) => unit.hex === hex))
    .map((cell) => {
      const able = near.filter((foe) =>
        openStops(state, foe.type, cellOf(state, foe)).some((stop) => stop.cell === cell),
      );
      const weight = Math.min(1, printedStrength(state, able) / defence / 2);
      return { cell, worth: style.wall * weight * damageWeight(state, home) ** 2 };
    })
    .filter(({ worth }) => worth > 0);
}

/** What a mover gives up by standing in a hex; `Infinity` if it cannot get there. */
function regret(outlook: Outlook, { unit, options }: Mover, cell: Cell): number {
  const { state, theirs } = outlook;
  const there = options.find((option) => option.cell === cell);
  if (!there) return Infinity;
  const { strength, move } = specOf(state, unit.type);
  const hasPrey = (hex: string, reach: number): boolean =>
    theirs.some(
      (foe) =>
        mayHunt(outlook, unit, foe) && distance(foe.hex, hex) <= reach + state.scenario.ruleset.combat.range,
    );
  const isIdled = hasPrey(unit.hex, move) && !hasPrey(cell.hex, 0);
  return Math.max(...options.map(({ worth }) => worth)) - there.worth + (isIdled ? strength * FIREPOWER : 0);
}

/**
 * Enemy troops cannot attack a BCPC that they cannot get next to, and a gap can be plugged before they move again.
 * This ties the units that can best be spared to those hexes, from which they may still attack.
 */
export function manWall(outlook: Outlook, movers: readonly Mover[]): readonly Mover[] {
  const { state, style } = outlook;
  const gaps = style.wall > 0 && !hasLastWord(state) ? gapsOf(outlook, movers) : [];
  const spare = new Set(
    movers.filter(
      ({ unit, options }) =>
        !flies(state, unit.type) && gaps.some((gap) => options.some(({ cell }) => cell === gap.cell)),
    ),
  );
  const share = spare.size >= gaps.length - 1 ? 1 : BREACHED;
  const posts = new Map<Unit, Cell>();
  for (const { cell, worth } of ranked(gaps, (gap) => gap.worth)) {
    const guard = best(spare, (mover) => -regret(outlook, mover, cell));
    if (!guard || regret(outlook, guard, cell) > worth * share) continue;
    spare.delete(guard);
    posts.set(guard.unit, cell);
  }
  return movers.map(({ unit, options }) => ({
    unit,
    options: posts.has(unit) ? options.filter(({ cell }) => cell === posts.get(unit)) : options,
  }));
}
