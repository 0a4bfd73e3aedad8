import { best, ranked } from '../../../../core/best.ts';
import { distance } from '../../../../hex/coords.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { isRuins } from '../../../../hex/terrain.ts';
import { specOf } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import type { PublicState } from '../../rules/state.ts';
import type { Peril } from '../judge/danger.ts';
import { worthOf, type Outlook } from '../judge/outlook.ts';
import { stopsOf } from '../judge/range.ts';
import { give, type OrderPlan } from '../order-plan.ts';
import { turnsLeftFrom, turnsTo } from '../travel.ts';
import type { Duty } from './duties.ts';
import { Placing, type Mover, type Option } from './placing.ts';
import { planStrikes, type Strike } from './strikes.ts';
import type { Target } from './targets.ts';

/** Small preferences, in RPs, that settle what would otherwise be ties. */
const STAY_PUT = 0.02;
const COVER = 0.03;
const CROWDS_A_SITE = 0.08;

/** Each hex beyond `RANKS` from the heart of the army counts as this share of a turn lost. */
const RANKS = 3;
const STRAYING = 0.1;

/** What standing in each hex is worth to a unit for its duty alone, in RPs. */
function progressOf(state: PublicState, unit: Unit, duty: Duty): (cell: Cell) => number {
  const { purpose, goal, near, company } = duty;
  const field = turnsTo(state, duty.pace, goal);
  const drive = duty.drive * Math.max(1, specOf(state, unit.type).cost);
  const mustArrive =
    purpose === 'rearm' || purpose === 'reprogram' || purpose === 'objective' || purpose === 'garrison';
  return (cell) => {
    const turns = turnsLeftFrom(field, cell, goal);
    let toGo = turns > near ? turns : near + (near - turns) / 50;
    if (mustArrive && cell !== goal) toGo += 0.5;
    if (company) toGo += STRAYING * Math.max(0, distance(cell.hex, company.hex) - RANKS);
    return -drive * toGo;
  };
}

/** A unit's stops, each worth how far along its duty it would be there. */
export function dutiful(state: PublicState, unit: Unit, duty: Duty): Mover {
  const progress = progressOf(state, unit, duty);
  const options = stopsOf(state, unit).map(({ cell, path }) => {
    let worth = progress(cell) + (path.length === 0 ? STAY_PUT : 0);
    if (isRuins(cell)) worth += state.sites[cell.hex] ? -CROWDS_A_SITE : COVER;
    return { cell, path, worth };
  });
  return { unit, options };
}

/** The same stops, each less what the unit stands to lose there. */
export function wary(outlook: Outlook, { unit, options }: Mover, peril: Peril): Mover {
  const stake = outlook.style.caution * worthOf(outlook, unit);
  if (stake === 0) return { unit, options };
  return {
    unit,
    options: options.map(({ cell, path, worth }) => ({ cell, path, worth: worth - stake * peril(cell) })),
  };
}

export const moverFor = (outlook: Outlook, unit: Unit, duty: Duty, peril: Peril): Mover =>
  wary(outlook, dutiful(outlook.state, unit, duty), peril);

export interface Manoeuvre {
  readonly strikes: readonly Strike[];
  readonly places: ReadonlyMap<Unit, Option>;
}

/** Settles where each mover ends its move: those that attack first, then the rest, the most particular first. */
export function planManoeuvre(
  outlook: Outlook,
  movers: readonly Mover[],
  targets: readonly Target[],
  safeOnly = false,
): Manoeuvre {
  const placing = new Placing(outlook.state, movers);
  const strikes = planStrikes(outlook, placing, movers, targets, safeOnly);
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
export function march(planned: OrderPlan, places: Iterable<readonly [Pick<Unit, 'id'>, Option]>): void {
  let waiting = [...places].filter(([, { path }]) => path.length > 0);
  for (let before = Infinity; waiting.length < before;) {
    before = waiting.length;
    waiting = waiting.filter(([{ id }, { path }]) => !give(planned, { type: 'move', unit: id, path }));
  }
}
