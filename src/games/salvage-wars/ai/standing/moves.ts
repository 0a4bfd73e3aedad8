import type { Cell } from '../../../../hex/grid.ts';
import { complexAt } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import { programmedTypeOf } from '../../rules/programs.ts';
import { surveyDanger } from '../judge/danger.ts';
import { give } from '../order-plan.ts';
import { unload } from '../salvage/run.ts';
import { advance, remotenessFrom } from '../toward.ts';
import { cellOf } from '../travel.ts';
import { movesOf } from './assault.ts';
import { goalOf, hasArrived, whyHopeless } from './goals.ts';
import { formHunts } from './hunters.ts';
import { isFresh, type Ledger } from './ledger.ts';
import { moveSalvagers } from './salvagers.ts';
import { riskOnWay, type PerilOf } from './threats.ts';

/** Unloads a unit that has got where it was sent, and ends its order if that is all that it asked. */
function arrive(ledger: Ledger, unit: Unit): void {
  const { planned, state } = ledger.outlook;
  const order = ledger.orders.get(unit);
  if (complexAt(state, unit.hex)) {
    unload(planned, unit);
    if (unit.rp > 0) give(planned, { type: 'unloadRp', unit: unit.id, rp: unit.rp });
  }
  const awaitsProgram =
    order?.kind === 'goHome' && order.program !== null && programmedTypeOf(state, unit) !== null;
  if ((order?.kind === 'goTo' || order?.kind === 'goHome') && !awaitsProgram) ledger.orders.delete(unit);
}

function travel({ outlook }: Ledger, goals: readonly (readonly [Unit, Cell])[], perilOf: PerilOf): void {
  const { planned, state } = outlook;
  const travellers = goals
    .filter(([unit]) => isFresh(unit))
    .map(([unit, goal]) => {
      const isRisky = riskOnWay(outlook, unit, goal, perilOf);
      const remoteness = remotenessFrom(state, unit, goal);
      return {
        unit,
        remoteness: (hex: string) => (isRisky(cellOf(state, { hex })) ? Infinity : remoteness(hex)),
      };
    });
  advance(planned, travellers);
}

export function carryOutMoves(ledger: Ledger): void {
  const { outlook } = ledger;
  const { planned, state } = outlook;
  const travellers: [Unit, Cell][] = [];
  const hunters: [Unit, Cell][] = [];
  for (const [unit, order] of ledger.orders) {
    if (order.kind === 'salvage' || order.kind === 'haul' || whyHopeless(outlook, unit, order)) continue;
    const goal = goalOf(outlook, unit, order);
    if (goal) (order.kind === 'hunt' && !unit.spent ? hunters : travellers).push([unit, goal]);
  }
  const perilOf = surveyDanger(outlook);
  travel(ledger, travellers, perilOf);
  for (const [unit, goal] of travellers) if (hasArrived(state, unit, goal)) arrive(ledger, unit);
  const pickUps = moveSalvagers(ledger, perilOf);
  // Hunters that can attack do so whatever the danger. The others close in as warily as any traveller.
  const idle = formHunts(ledger, (hunt) => movesOf(hunt).forEach((move) => give(planned, move)));
  travel(
    ledger,
    hunters.filter(([unit]) => idle.includes(unit)),
    perilOf,
  );
  // A roll may play a site out, so a second SB in the same hex waits for the next call.
  for (const order of pickUps.values()) give(planned, order);
}
