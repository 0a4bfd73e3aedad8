import type { Hex } from '../../../../hex/coords.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { findUnit } from '../../rules/lookup.ts';
import type { Notes, StandingOrder } from '../../rules/notes.ts';
import { FRESH_TURN, type Unit } from '../../rules/pieces.ts';
import { isSetup, type PublicState } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { surveyDanger } from '../judge/danger.ts';
import { nearestStop, remotenessFrom } from '../toward.ts';
import { goalOf, whyHopeless } from './goals.ts';
import { openLedger, type Ledger } from './ledger.ts';
import { errandsOf } from './salvagers.ts';

/** The way through some hexes, turn by turn. Friends will have moved on by then, so only enemies are in the way. */
function wayThrough(state: PublicState, unit: Unit, goals: readonly Cell[]): Hex[] {
  const ground = { ...state, units: state.units.filter(({ side }) => side !== unit.side) };
  const walker = { ...unit, ...FRESH_TURN };
  const way: Hex[] = [];
  for (const goal of goals) {
    const remoteness = remotenessFrom(ground, unit, goal);
    for (let stop; (stop = nearestStop(ground, walker, remoteness)); walker.hex = stop.hex)
      way.push(...stop.path);
  }
  return way;
}

function goalsOf(ledger: Ledger, unit: Unit, order: StandingOrder): (Cell | undefined)[] {
  if (order.kind !== 'salvage' && order.kind !== 'haul') return [goalOf(ledger.outlook, unit, order)];
  const errand = errandsOf(ledger, surveyDanger(ledger.outlook)).get(unit);
  return [errand?.goal, errand?.task === 'collect' ? errand.find.depot : undefined];
}

/** The hexes that a unit's standing order will take it through, after its own. It works on either side's turn. */
export function routeOf(view: View, notes: Notes, unitId: string): Hex[] {
  const side = findUnit(view, unitId)?.side;
  if (!side || isSetup(view.phase)) return [];
  const ledger = openLedger({ ...view, side }, notes);
  const [unit, order] = [...ledger.orders].find(([{ id }]) => id === unitId) ?? [];
  if (!unit || !order || whyHopeless(ledger.outlook, unit, order)) return [];
  const goals = goalsOf(ledger, unit, order).filter((goal) => goal !== undefined);
  return wayThrough(ledger.outlook.state, unit, goals);
}
