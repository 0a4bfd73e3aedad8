import { best } from '../../../../core/best.ts';
import { sum } from '../../../../core/sum.ts';
import { cellAt, type Cell } from '../../../../hex/grid.ts';
import { expectedYield } from '../../rules/factory/costs.ts';
import { complexAt, complexesOf, ratingsOf } from '../../rules/lookup.ts';
import type { Complex, Salvage, Unit } from '../../rules/pieces.ts';
import type { PublicState } from '../../rules/state.ts';
import { bpToProcess } from '../plan/jobs.ts';
import { cellOf, NO_WAY, turnsBetween } from '../travel.ts';

/** A site, a loose chit or a wreck, with the way from there to the complex that would take it. */
export interface Find {
  readonly cell: Cell;
  readonly item: Salvage;
  readonly isSite: boolean;
  /** In RPs, less something for the BPs that it takes up. */
  readonly worth: number;
  readonly depot: Cell;
  readonly turnsHome: number;
}

export type Errand =
  | { readonly task: 'collect'; readonly goal: Cell; readonly find: Find }
  /** Whatever it carries is unloaded at the goal. */
  | { readonly task: 'deliver' | 'wait'; readonly goal: Cell }
  /** It loads RPs where it stands, and takes them to the goal. */
  | { readonly task: 'haul'; readonly goal: Cell; readonly rp: number };

/** What an SB's turn earns on an ordinary run, in RPs. A detour must pay better. */
const TURN_WORTH = 0.6;

export function salvageWorth({ scenario: { ruleset } }: PublicState, item: Salvage): number {
  const rp = expectedYield(ruleset, item);
  return rp > 0 ? (rp * rp) / (rp + 0.3 * bpToProcess(ruleset, item)) : 0;
}

/** The turns of work that a complex has in hand. */
export function backlogOf(state: PublicState, complex: Complex): number {
  const bp = complex.rp + sum(complex.bay, (item) => bpToProcess(state.scenario.ruleset, item));
  return bp / Math.max(0.1, ratingsOf(state, complex).buildPoints);
}

const wholeTurns = (state: PublicState, from: Cell, to: Cell): number =>
  Math.ceil(turnsBetween(state, 'SB', from, to) - 0.01);

/** The active side's complex that is best for a load from a hex: near, and not swamped with work. */
function depotFor(state: PublicState, from: Cell): Cell {
  const complexes = complexesOf(state, state.side);
  const wait = (complex: Complex): number => (complexes.length > 1 ? backlogOf(state, complex) / 2 : 0);
  const depot = best(
    complexes,
    (complex) => -turnsBetween(state, 'SB', from, cellOf(state, complex)) - wait(complex),
  );
  return depot ? cellOf(state, depot) : from;
}

/** All the salvage that the active side's SBs could bring in. */
export function findsOn(state: PublicState): Find[] {
  const lying = [
    ...Object.entries(state.sites).map(([hex, grade]) => ({
      hex,
      item: { kind: 'chit', id: '', grade } as const,
      isSite: true,
    })),
    ...state.debris.map(({ hex, item }) => ({ hex, item, isSite: false })),
  ];
  return lying
    .filter(({ hex }) => !complexAt(state, hex))
    .map(({ hex, item, isSite }) => {
      const cell = cellAt(state.scenario.map, hex);
      const depot = depotFor(state, cell);
      return {
        cell,
        item,
        isSite,
        worth: salvageWorth(state, item),
        depot,
        turnsHome: wholeTurns(state, cell, depot),
      };
    })
    .filter(({ worth, turnsHome }) => worth > 0 && turnsHome < NO_WAY);
}

/** What makes some finds less inviting than they look. */
export interface Misgivings {
  /** The share of a find's worth that is left, given the enemy and the other SBs. */
  readonly share: (find: Find) => number;
  /** A load that takes longer than this to bring in is of no use. */
  readonly turnsLeft: number;
}

/** The salvage that pays an SB best for its time; or the way in with its load; or, with nothing to do, the way home. */
export function chooseErrand(
  state: PublicState,
  unit: Unit,
  finds: readonly Find[],
  { share, turnsLeft }: Misgivings,
): Errand {
  const here = cellOf(state, unit);
  const depot = depotFor(state, here);
  const isLoaded = unit.chit !== null || unit.tow !== null || unit.rp > 0;
  const direct = wholeTurns(state, here, depot);
  const find = best(finds, (tried) => {
    const isChit = tried.item.kind === 'chit';
    if (isChit ? unit.chit !== null || unit.rp > 0 : unit.tow !== null) return -Infinity;
    const out = turnsBetween(state, 'SB', here, tried.cell);
    const turns = (isChit ? Math.ceil(out - 0.01) + 1 : out) + tried.turnsHome;
    if (out >= NO_WAY || turns > turnsLeft) return -Infinity;
    const worth = tried.worth * share(tried);
    const rating = isLoaded ? worth - TURN_WORTH * (turns - direct) : worth / Math.max(1, turns);
    return rating > 0 ? rating : -Infinity;
  });
  if (find) return { task: 'collect', goal: find.cell, find };
  return { task: isLoaded ? 'deliver' : 'wait', goal: depot };
}
