import { distance } from '../../../../hex/coords.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { complexAt, isInside } from '../../rules/lookup.ts';
import { checkEnter, checkStop } from '../../rules/movement/stacking.ts';
import type { Unit } from '../../rules/pieces.ts';
import { programmedTypeOf } from '../../rules/programs.ts';
import { nameOf } from '../../rules/wording.ts';
import { surveyDanger, type Peril } from '../judge/danger.ts';
import { give } from '../order-plan.ts';
import { errand } from '../plan/duties.ts';
import { march, moverFor, planManoeuvre } from '../plan/manoeuvre.ts';
import { unitTargets } from '../plan/targets.ts';
import { unload } from '../salvage/run.ts';
import { advance, nearestStop, remotenessFrom } from '../toward.ts';
import { cellOf } from '../travel.ts';
import { goalOf, whyHopeless } from './goals.ts';
import { abandon, stop, type Ledger } from './ledger.ts';
import { moveSalvagers } from './salvagers.ts';
import { riskTest, whyThreatened } from './threats.ts';

type PerilOf = (unit: Unit) => Peril;

/** A unit that is sent to a hex which it cannot stop in has arrived once it stands this near. */
const NEAR_ENOUGH = 1;

/** Finishes the order of a unit that has got there, and says whether it has. */
function arrive(ledger: Ledger, unit: Unit, goal: Cell): boolean {
  const { planned, state } = ledger.outlook;
  const order = ledger.orders.get(unit);
  const isTaken = (checkEnter(state, unit, goal.hex) ?? checkStop(state, unit, goal.hex)) !== null;
  if (distance(unit.hex, goal.hex) > (isTaken ? NEAR_ENOUGH : 0)) return false;
  if (complexAt(state, unit.hex)) {
    unload(planned, unit);
    if (unit.rp > 0) give(planned, { type: 'unloadRp', unit: unit.id, rp: unit.rp });
  }
  const awaitsProgram =
    order?.kind === 'goHome' && order.program !== null && programmedTypeOf(state, unit) !== null;
  if ((order?.kind === 'goTo' || order?.kind === 'goHome') && !awaitsProgram) ledger.orders.delete(unit);
  return true;
}

/** Moves the units that are bound for a fixed hex. Only the way home is taken whatever the danger. */
function moveTravellers(ledger: Ledger, goals: ReadonlyMap<Unit, Cell>, perilOf: PerilOf): void {
  const { outlook } = ledger;
  const { planned, state } = outlook;
  const travellers = [...goals].map(([unit, goal]) => {
    const isHomeward = complexAt(state, goal.hex)?.side === unit.side;
    const isRisky = isHomeward ? (): boolean => false : riskTest(outlook, unit, perilOf(unit));
    return { unit, goal, isRisky, remoteness: remotenessFrom(state, unit, goal) };
  });
  advance(
    planned,
    travellers.map(({ unit, isRisky, remoteness }) => ({
      unit,
      remoteness: (hex) => (isRisky(cellOf(state, { hex })) ? Infinity : remoteness(hex)),
    })),
  );
  for (const { unit, goal, remoteness } of travellers) {
    if (arrive(ledger, unit, goal)) continue;
    const farther = nearestStop(state, unit, remoteness);
    if (farther) stop(ledger, unit, whyThreatened(outlook, unit, cellOf(state, farther)));
    else if (unit.steps === 0) stop(ledger, unit, `${nameOf(unit)} is blocked on its way to ${goal.hex}.`);
  }
}

/** Hunters gang up for attacks at safe odds. Those that have none close in, minding the danger. */
function moveHunters(ledger: Ledger, goals: ReadonlyMap<Unit, Cell>, perilOf: PerilOf): void {
  const { outlook } = ledger;
  const movers = [...goals].map(([unit, goal]) =>
    moverFor(outlook, unit, errand('hunt', unit, goal, outlook.style.drive / 2), perilOf(unit)),
  );
  const { strikes, places } = planManoeuvre(outlook, movers, unitTargets(outlook), true);
  march(outlook.planned, places);
  for (const [unit, goal] of goals) {
    const isStriking = strikes.some(({ strikers }) => strikers.some((striker) => striker.unit === unit));
    if (!isStriking && unit.steps === 0)
      stop(
        ledger,
        unit,
        `${nameOf(unit)} is holding back: it has no good odds against the enemy in ${goal.hex}.`,
      );
  }
}

function whyNoPrey({ outlook }: Ledger, unit: Unit): string {
  const { planned, state, side } = outlook;
  const type = programmedTypeOf(state, unit);
  const prey = (type && planned.state.programs[side][type]) ?? 'BOPPER';
  return `${nameOf(unit)} has nothing to hunt: no enemy ${prey} is in the open.`;
}

/** A unit that has moved already, by hand or by an earlier call, is left where it is. */
export function carryOutMoves(ledger: Ledger): void {
  const { outlook } = ledger;
  const { planned, state } = outlook;
  const salvagers: Unit[] = [];
  const [travellers, hunters] = [new Map<Unit, Cell>(), new Map<Unit, Cell>()];
  for (const [unit, order] of ledger.orders) {
    const hopeless = whyHopeless(outlook, unit, order);
    const isFresh = unit.steps === 0 && !unit.halted;
    if (hopeless) abandon(ledger, unit, hopeless);
    else if (order.kind === 'salvage' || order.kind === 'haul') {
      if (isFresh) salvagers.push(unit);
    } else {
      const goal = goalOf(outlook, unit, order);
      if (!goal) stop(ledger, unit, whyNoPrey(ledger, unit));
      else if (isFresh) (order.kind === 'hunt' && !unit.spent ? hunters : travellers).set(unit, goal);
      else if (order.kind !== 'hunt' && (unit.hex === goal.hex || isInside(state, unit)))
        arrive(ledger, unit, goal);
    }
  }
  const perilOf = surveyDanger(outlook);
  moveTravellers(ledger, travellers, perilOf);
  const pickUps = moveSalvagers(ledger, salvagers, perilOf);
  moveHunters(ledger, hunters, perilOf);
  // A roll may play a site out, so a second SB in the same hex waits for the next call.
  const hexOf = (id: string): string | undefined => salvagers.find((unit) => unit.id === id)?.hex;
  for (const [n, order] of pickUps.entries())
    if (pickUps.findIndex(({ unit }) => hexOf(unit) === hexOf(order.unit)) === n) give(planned, order);
}
