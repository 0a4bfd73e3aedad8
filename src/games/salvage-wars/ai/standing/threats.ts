import { best } from '../../../../core/best.ts';
import { capital } from '../../../../core/text.ts';
import { distance } from '../../../../hex/coords.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { isInMissileRange, isInStrikingRange } from '../../rules/combat/missiles.ts';
import { isThreat } from '../../rules/combat/threat.ts';
import { complexAt, flies } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import { nameOf } from '../../rules/wording.ts';
import type { Peril } from '../judge/danger.ts';
import type { Outlook } from '../judge/outlook.ts';
import { strengthAt, zoneOf } from '../judge/range.ts';
import { cellOf, turnsTo } from '../travel.ts';

export type PerilOf = (unit: Unit) => Peril;

/** A unit under orders stops rather than run more than this chance of being destroyed. */
const RISK_LIMIT = 0.22;

/** Whether a hex is too dangerous to send a unit to unasked. One that is in danger already may go where it is no worse. */
export function riskTest({ state }: Outlook, unit: Unit, peril: Peril): (cell: Cell) => boolean {
  const limit = Math.max(RISK_LIMIT, peril(cellOf(state, unit)));
  return (cell) => peril(cell) > limit;
}

/** Only the way home is taken whatever the danger. */
export const riskOnWay = (
  outlook: Outlook,
  unit: Unit,
  goal: Cell,
  perilOf: PerilOf,
): ((cell: Cell) => boolean) =>
  complexAt(outlook.state, goal.hex)?.side === unit.side
    ? () => false
    : riskTest(outlook, unit, perilOf(unit));

/** An SB wants to be at a hex this many turns before an enemy could, to dig and get away. */
const HEAD_START = 2;

/** An enemy that is more turns away than this may be bound anywhere. */
const HORIZON = 4;

/** Whether the way to a hex leads a unit nearer to enemy ground units that may hunt it, and that could catch it there. */
export function exposureTest({ state, theirs, theirAims }: Outlook, unit: Unit): (goal: Cell) => boolean {
  const fields = theirs
    .filter((foe) => isThreat(state, foe) && !flies(state, foe.type) && theirAims[foe.type][unit.type] > 0)
    .map((foe) => turnsTo(state, foe.type, cellOf(state, foe)));
  const gapAt = ({ index }: Cell): number => Math.min(...fields.map((field) => field[index] ?? Infinity));
  const start = cellOf(state, unit);
  const limit = Math.min(HORIZON, gapAt(start));
  return (goal) => {
    const field = turnsTo(state, unit.type, goal);
    const left = ({ index }: Cell): number => field[index] ?? Infinity;
    for (let at: Cell | undefined = start; at;) {
      if (gapAt(at) < Math.min(limit, left(start) - left(at) + HEAD_START)) return true;
      const from: Cell = at;
      at = best(from.links, ({ to, cliff }) => (!cliff && left(to) < left(from) ? -left(to) : -Infinity))?.to;
    }
    return false;
  };
}

/** Names the chief danger in a hex. */
export function whyThreatened({ state, theirs, theirAims, side }: Outlook, unit: Unit, cell: Cell): string {
  const foe = best(theirs, (tried) => {
    const from = cellOf(state, tried);
    const weight = theirAims[tried.type][unit.type] * strengthAt(state, tried.type, from);
    return weight > 0 &&
      isThreat(state, tried) &&
      zoneOf(state, tried.type, from).indexes.includes(cell.index)
      ? weight
      : -Infinity;
  });
  const guns = best(state.complexes, (complex) =>
    complex.side && complex.side !== side ? -distance(complex.hex, cell.hex) : -Infinity,
  );
  const isUnderGuns = guns && isInStrikingRange(state, guns.hex, { ...unit, hex: cell.hex });
  const launcher = guns && isInMissileRange(state, guns.hex, cell.hex) ? nameOf(guns) : 'the enemy';
  const danger = foe && !isUnderGuns ? `the enemy ${nameOf(foe)}` : `a missile from ${launcher}`;
  return `${capital(nameOf(unit))} stopped short: ${danger} could strike it in ${cell.hex}.`;
}
