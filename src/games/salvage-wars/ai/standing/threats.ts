import { best } from '../../../../core/best.ts';
import { capital } from '../../../../core/text.ts';
import { distance } from '../../../../hex/coords.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { isInStrikingRange } from '../../rules/combat/missiles.ts';
import type { Unit } from '../../rules/pieces.ts';
import { nameOf } from '../../rules/wording.ts';
import type { Peril } from '../judge/danger.ts';
import type { Outlook } from '../judge/outlook.ts';
import { strengthAt, zoneOf } from '../judge/range.ts';
import { cellOf } from '../travel.ts';

/** A unit under orders stops rather than run more than this chance of being destroyed. */
const RISK_LIMIT = 0.22;

/** Whether a hex is too dangerous to send a unit to unasked. One that is in danger already may go where it is no worse. */
export function riskTest({ state }: Outlook, unit: Unit, peril: Peril): (cell: Cell) => boolean {
  const limit = Math.max(RISK_LIMIT, peril(cellOf(state, unit)));
  return (cell) => peril(cell) > limit;
}

/** Names the chief danger in a hex. */
export function whyThreatened({ state, theirs, theirAims, side }: Outlook, unit: Unit, cell: Cell): string {
  const foe = best(theirs, (tried) => {
    const from = cellOf(state, tried);
    const weight = theirAims[tried.type][unit.type] * strengthAt(state, tried.type, from);
    return weight > 0 && !tried.spent && zoneOf(state, tried.type, from).indexes.includes(cell.index)
      ? weight
      : -Infinity;
  });
  const guns = best(state.complexes, (complex) =>
    complex.side && complex.side !== side ? -distance(complex.hex, cell.hex) : -Infinity,
  );
  const isUnderGuns = guns && isInStrikingRange(state, guns.hex, { ...unit, hex: cell.hex });
  const danger =
    foe && !isUnderGuns ? `the enemy ${nameOf(foe)}` : `a missile from ${guns ? nameOf(guns) : 'the enemy'}`;
  return `${capital(nameOf(unit))} stopped short: ${danger} could strike it in ${cell.hex}.`;
}
