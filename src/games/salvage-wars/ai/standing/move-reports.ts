import { best } from '../../../../core/best.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { isInside } from '../../rules/lookup.ts';
import { reachOf } from '../../rules/movement/reach.ts';
import type { StandingOrder } from '../../rules/notes.ts';
import type { Complex, Unit } from '../../rules/pieces.ts';
import { programmedTypeOf } from '../../rules/programs.ts';
import { COMPLEX_NAMES, nameOf } from '../../rules/wording.ts';
import { surveyDanger } from '../judge/danger.ts';
import type { Outlook } from '../judge/outlook.ts';
import { findsOn, type Errand } from '../salvage/errands.ts';
import { remotenessFrom } from '../toward.ts';
import { cellOf } from '../travel.ts';
import { whyHeldBack } from './attack-reports.ts';
import { goalOf, hasArrived } from './goals.ts';
import { against, formHunts } from './hunters.ts';
import { isFresh, type Ledger } from './ledger.ts';
import { report, type Report } from './report.ts';
import { errandsOf } from './salvagers.ts';
import { riskOnWay, riskTest, whyThreatened } from './threats.ts';

/** Why a unit goes no nearer to its goal. One that has moved needs a reason only if danger stopped it. */
function whyShort(outlook: Outlook, unit: Unit, goal: Cell, isRisky: (cell: Cell) => boolean): Report | null {
  const { state } = outlook;
  const remoteness = remotenessFrom(state, unit, goal);
  const nearer = reachOf(state, unit)
    .filter(({ hex }) => remoteness(hex) < remoteness(unit.hex))
    .map((leg) => cellOf(state, leg));
  const next = best(nearer, ({ hex }) => -remoteness(hex));
  if (next)
    return nearer.every(isRisky) ? report(unit, 'threatened', whyThreatened(outlook, unit, next)) : null;
  return isFresh(unit)
    ? report(unit, 'blocked', `${nameOf(unit)} is blocked on its way to ${goal.hex}.`)
    : null;
}

function whyNoErrand(
  { state }: Outlook,
  unit: Unit,
  order: Extract<StandingOrder, { kind: 'salvage' | 'haul' }>,
): Report | null {
  const name = nameOf(unit);
  if (order.kind === 'haul') {
    const isWaiting = isInside(state, unit) && isFresh(unit);
    return isWaiting
      ? report(unit, 'noRps', `${name} is waiting: ${COMPLEX_NAMES[order.from]} has no RPs to haul.`)
      : null;
  }
  return findsOn(state).some(({ cell }) => order.hex === null || cell.hex === order.hex)
    ? report(
        unit,
        'salvageTaken',
        `${name} is waiting: what salvage is left is taken by others, or out of its reach.`,
      )
    : report(
        unit,
        'finished',
        `${name} has finished: no salvage is left${order.hex ? ` in ${order.hex}` : ''}.`,
      );
}

function whyNoPrey({ planned, state, side }: Outlook, unit: Unit): Report {
  const type = programmedTypeOf(state, unit);
  const prey = (type && planned.state.programs[side][type]) ?? 'BOPPER';
  return report(unit, 'noPrey', `${nameOf(unit)} has nothing to hunt: no enemy ${prey} is in the open.`);
}

function inPlace(unit: Unit, order: StandingOrder): Report {
  const doing =
    order.kind === 'guard'
      ? `is on guard in ${unit.hex}`
      : order.kind === 'hunt'
        ? 'is inside to rearm'
        : `has arrived in ${unit.hex}`;
  return report(unit, 'inPlace', `${nameOf(unit)} ${doing}.`);
}

/** Explains each unit in a move phase whose standing orders have nothing more to give. */
export function moveReporter(ledger: Ledger): (unit: Unit, order: StandingOrder) => Report | null {
  const { outlook } = ledger;
  const perilOf = surveyDanger(outlook);
  const errands = errandsOf(ledger, perilOf);
  const quarries = new Map<Unit, Unit | Complex>();
  const idle = formHunts(ledger, ({ posts, target }) =>
    posts.forEach(({ unit }) => quarries.set(unit, target)),
  );
  const unclaimed = outlook.theirs.filter((foe) => ![...quarries.values()].includes(foe));

  function ofSalvager(
    unit: Unit,
    order: Parameters<typeof whyNoErrand>[2],
    { task, goal }: Errand,
  ): Report | null {
    const waiting = task === 'wait' ? whyNoErrand(outlook, unit, order) : null;
    if (waiting || unit.pickedUp) return waiting;
    if (unit.hex !== goal.hex) return whyShort(outlook, unit, goal, riskTest(outlook, unit, perilOf(unit)));
    return report(unit, 'inPlace', `${nameOf(unit)} goes on with its work in ${goal.hex} next turn.`);
  }

  function ofHunter(unit: Unit, goal: Cell): Report | null {
    const quarry = quarries.get(unit);
    if (quarry)
      return report(unit, 'inPosition', `${nameOf(unit)} is in position to attack ${nameOf(quarry)}.`);
    const short = whyShort(outlook, unit, goal, riskOnWay(outlook, unit, goal, perilOf));
    // A hunter is meant to be near danger, so that alone is no reason to call the player.
    const stalled = short && report(unit, short.cause === 'blocked' ? 'crowded' : 'wary', short.reason);
    return whyHeldBack(against(ledger, unclaimed), unit, idle) ?? stalled;
  }

  return (unit, order) => {
    if (order.kind === 'salvage' || order.kind === 'haul') {
      const errand = errands.get(unit);
      return errand ? ofSalvager(unit, order, errand) : null;
    }
    const goal = goalOf(outlook, unit, order);
    if (!goal) return whyNoPrey(outlook, unit);
    if (order.kind === 'hunt' && !unit.spent) return ofHunter(unit, goal);
    if (hasArrived(outlook.state, unit, goal)) return inPlace(unit, order);
    return whyShort(outlook, unit, goal, riskOnWay(outlook, unit, goal, perilOf));
  };
}
