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
function haulFor({ table, side, turnsLeft }: Outlook, unit: Unit): Errand | null {
  const complexes = complexesOf(table, side);
  if (complexes.length < 2) return null;
  const here = cellOf(table, unit);
  const trip = (complex: (typeof complexes)[number]): number =>
    turnsBetween(table, 'SB', here, cellOf(table, complex));
  const neediest = best(complexes, (complex) => -backlogOf(table, complex) - trip(complex) / 2);
  const source = complexAt(table, unit.hex);
  if (unit.rp > 0) return neediest ? { task: 'deliver', goal: cellOf(table, neediest) } : null;
  const sink = complexes.find((complex) => complex !== source);
  if (!source || !sink || unit.chit || trip(sink) >= turnsLeft) return null;
  const rp = Math.min(table.scenario.ruleset.cargo, source.rp);
  const left = backlogOf(table, { ...source, rp: source.rp - rp });
  const isWorthIt = rp >= ratingsOf(table, sink).buildPoints && left > backlogOf(table, sink) + trip(sink);
  return isWorthIt && rp > 0 ? { task: 'haul', goal: cellOf(table, sink), rp } : null;
}

/** Drafts the moves of some SBs, and says what each is about. */
export function planSalvagers(
  outlook: Outlook,
  units: readonly Unit[],
  perilOf: (unit: Unit) => Peril,
): Map<Unit, Run> {
  const { draft, table, style, turnsLeft, theirs } = outlook;
  const runs = new Map<Unit, Run>();
  const finds = units.length > 0 ? findsOn(table) : [];
  for (const unit of inChoosingOrder(table, units, finds)) {
    const peril = perilOf(unit);
    const stake = style.caution * worthOf(outlook, unit);
    const others = [...runs.values()].map(({ errand }) => errand);
    const share = (find: Find): number =>
      shareLeft(table, unit, find, others) * safety(outlook, find) -
      (stake * peril(find.cell) * TURNS_EXPOSED) / find.worth;
    const isHemmedIn = theirs.some(({ hex, type }) => distance(hex, unit.hex) <= 1 && !flies(table, type));
    const run = runSalvager(draft, unit, {
      errand: () => haulFor(outlook, unit) ?? chooseErrand(table, unit, finds, { share, turnsLeft }),
      worthOfStop: (goal) => {
        const field = isHemmedIn ? turnsAround(table, unit, goal) : turnsTo(table, unit.type, goal);
        return (cell) =>
          -HASTE * (turnsLeftFrom(field, cell, goal) + (cell === goal ? 0 : 0.3)) - stake * peril(cell);
      },
    });
    runs.set(unit, run);
  }
  return runs;
}
