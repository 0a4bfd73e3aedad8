import { best, ranked } from '../../../../core/best.ts';
import { distance } from '../../../../hex/coords.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { isRuins } from '../../../../hex/terrain.ts';
import { specOf } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import type { Table } from '../../rules/state.ts';
import { give, type Draft } from '../draft.ts';
import type { Peril } from '../judge/danger.ts';
import { worthOf, type Outlook } from '../judge/outlook.ts';
import { stopsOf } from '../judge/range.ts';
import { turnsLeftFrom, turnsTo } from '../travel.ts';
import type { Duty } from './duties.ts';
import { Placing, type Mover, type Option } from './placing.ts';
import type { Quarry } from './quarries.ts';
import { planStrikes, type Strike } from './strikes.ts';

/** Small preferences, in RPs, that settle what would otherwise be ties. */
const STAY_PUT = 0.02;
const COVER = 0.03;
const CROWDS_A_SITE = 0.08;

/** Each hex beyond `RANKS` from the heart of the army counts as this share of a turn lost. */
const RANKS = 3;
const STRAYING = 0.1;

/** What standing in each hex is worth to a unit for its duty alone, in RPs. */
export function progressOf(table: Table, unit: Unit, duty: Duty): (cell: Cell) => number {
  const { purpose, goal, near, company } = duty;
  const field = turnsTo(table, duty.pace, goal);
  const drive = duty.drive * Math.max(1, specOf(table, unit.type).cost);
  const mustArrive = purpose === 'rearm' || purpose === 'reprogram' || purpose === 'objective';
  return (cell) => {
    const turns = turnsLeftFrom(field, cell, goal);
    let toGo = turns > near ? turns : near + (near - turns) / 50;
    if (mustArrive && cell !== goal) toGo += 0.5;
    if (company) toGo += STRAYING * Math.max(0, distance(cell.hex, company.hex) - RANKS);
    return -drive * toGo;
  };
}

/** A stop's worth to a unit: how far along its duty it is there, less what it stands to lose. */
export function moverFor(outlook: Outlook, unit: Unit, duty: Duty, peril: Peril): Mover {
  const { table, style } = outlook;
  const progress = progressOf(table, unit, duty);
  const stake = style.caution * worthOf(outlook, unit);
  const options = stopsOf(table, unit).map(({ cell, path }) => {
    let worth = progress(cell) - (stake > 0 ? stake * peril(cell) : 0) + (path.length === 0 ? STAY_PUT : 0);
    if (isRuins(cell)) worth += table.sites[cell.hex] ? -CROWDS_A_SITE : COVER;
    return { cell, path, worth };
  });
  return { unit, options };
}

export interface Manoeuvre {
  readonly strikes: readonly Strike[];
  readonly places: ReadonlyMap<Unit, Option>;
}

/** Settles where each mover ends its move: those that attack first, then the rest, the most particular first. */
export function planManoeuvre(
  outlook: Outlook,
  movers: readonly Mover[],
  quarries: readonly Quarry[],
  safeOnly = false,
): Manoeuvre {
  const placing = new Placing(outlook.table, movers);
  const strikes = planStrikes(outlook, placing, movers, quarries, safeOnly);
  const places = new Map(
    strikes.flatMap(({ strikers }) => strikers.map(({ unit, option }) => [unit, option] as const)),
  );
  for (const { unit, options } of ranked(movers, (mover) => -mover.options.length)) {
    const option = places.has(unit) ? undefined : best(options, (tried) => placing.worth(unit, tried));
    if (!option) continue;
    placing.book(unit, option.cell, 1);
    places.set(unit, option);
  }
  return { strikes, places };
}

/** Gives the moves in an order that works: a unit bound for a full hex waits for those that are leaving it. */
export function march(draft: Draft, places: Iterable<readonly [Pick<Unit, 'id'>, Option]>): void {
  let waiting = [...places].filter(([, { path }]) => path.length > 0);
  for (let before = Infinity; waiting.length < before;) {
    before = waiting.length;
    waiting = waiting.filter(([{ id }, { path }]) => !give(draft, { type: 'move', unit: id, path }));
  }
}
