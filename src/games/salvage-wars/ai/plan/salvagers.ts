import { best } from '../../../../core/best.ts';
import { distance } from '../../../../hex/coords.ts';
import { complexAt, complexesOf, flies, ratingsOf } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import type { Peril } from '../judge/danger.ts';
import { worthOf, type Outlook } from '../judge/outlook.ts';
import { inChoosingOrder, shareLeft } from '../salvage/claims.ts';
import { backlogOf, chooseErrand, findsOn, type Errand, type Find } from '../salvage/errands.ts';
import { runSalvager, type Run } from '../salvage/run.ts';
import { cellOf, turnsAround, turnsBetween, turnsLeftFrom, turnsTo } from '../travel.ts';

/** What an SB would risk to gain one turn, in RPs. */
const HASTE = 1.3;

/** An SB stands about this many turns longer in harm’s way for going after a find. */
const TURNS_EXPOSED = 1;

/** A find as near to the enemy BCPC as to our depot loses this share of its worth, whoever is there just now. */
const NO_MANS_LAND = 0.35;

function safety({ enemyHome }: Outlook, { cell, depot }: Find): number {
  const [ours, theirs] = [distance(cell.hex, depot.hex), distance(cell.hex, enemyHome.hex)];
  return (1 - NO_MANS_LAND) ** (ours / Math.max(1, theirs));
}

/** RPs go from a complex that has more work than it can do in the time that the trip takes, to one that has none. */
function haulFor({ state, side, turnsLeft }: Outlook, unit: Unit): Errand | null {
  const complexes = complexesOf(state, side);
  if (complexes.length < 2) return null;
  const here = cellOf(state, unit);
  const trip = (complex: (typeof complexes)[number]): number =>
    turnsBetween(state, 'SB', here, cellOf(state, complex));
  const neediest = best(complexes, (complex) => -backlogOf(state, complex) - trip(complex) / 2);
  const source = complexAt(state, unit.hex);
  if (unit.rp > 0) return neediest ? { task: 'deliver', goal: cellOf(state, neediest) } : null;
  const sink = complexes.find((complex) => complex !== source);
  if (!source || !sink || unit.chit || trip(sink) >= turnsLeft) return null;
  const rp = Math.min(state.scenario.ruleset.cargo, source.rp);
  const left = backlogOf(state, { ...source, rp: source.rp - rp });
  const isWorthIt = rp >= ratingsOf(state, sink).buildPoints && left > backlogOf(state, sink) + trip(sink);
  return isWorthIt && rp > 0 ? { task: 'haul', goal: cellOf(state, sink), rp } : null;
}

/** Drafts the moves of some SBs, and says what each is about. */
export function planSalvagers(
  outlook: Outlook,
  units: readonly Unit[],
  perilOf: (unit: Unit) => Peril,
): Map<Unit, Run> {
  const { planned, state, style, turnsLeft, theirs } = outlook;
  const runs = new Map<Unit, Run>();
  const finds = units.length > 0 ? findsOn(state) : [];
  for (const unit of inChoosingOrder(state, units, finds)) {
    const peril = perilOf(unit);
    const stake = style.shyness * worthOf(outlook, unit);
    const others = [...runs.values()].map(({ errand }) => errand);
    const share = (find: Find): number =>
      shareLeft(state, unit, find, others) * safety(outlook, find) -
      (stake * peril(find.cell) * TURNS_EXPOSED) / find.worth;
    const isHemmedIn = theirs.some(({ hex, type }) => distance(hex, unit.hex) <= 1 && !flies(state, type));
    const run = runSalvager(planned, unit, {
      errand: () => haulFor(outlook, unit) ?? chooseErrand(state, unit, finds, { share, turnsLeft }),
      worthOfStop: (goal) => {
        const field = isHemmedIn ? turnsAround(state, unit, goal) : turnsTo(state, unit.type, goal);
        return (cell) =>
          -HASTE * (turnsLeftFrom(field, cell, goal) + (cell === goal ? 0 : 0.3)) - stake * peril(cell);
      },
    });
    runs.set(unit, run);
  }
  return runs;
}
