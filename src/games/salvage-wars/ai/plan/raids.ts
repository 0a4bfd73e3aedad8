import { best } from '../../../../core/best.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { checkInPlace } from '../../rules/combat/attack.ts';
import { flies } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import { chancesOf } from '../judge/chances.ts';
import type { Peril } from '../judge/danger.ts';
import { printedStrength, worthOf, type Outlook } from '../judge/outlook.ts';
import { cellOf, turnsBetween } from '../travel.ts';
import { allTargets } from './targets.ts';

/** A raid must promise this many RPs for each DB and each turn of the flight out. */
const RAID_WORTH = 0.3;

/** Where the armed DBs among some units would do well to fly together, if anywhere. */
export function raidTarget(
  outlook: Outlook,
  units: readonly Unit[],
  perilOf: (unit: Unit) => Peril,
): Cell | undefined {
  const { state, style, turnsLeft } = outlook;
  const wing = units.filter((unit) => flies(state, unit.type) && !unit.spent);
  const [leader] = wing;
  const rivals = outlook.theirs.filter((unit) => flies(state, unit.type));
  if (!leader || wing.length - rivals.length < style.airMargin) return undefined;
  const peril = perilOf(leader);
  const stake = style.caution * worthOf(outlook, leader) * wing.length;
  const strength = printedStrength(state, wing);
  const target = best(allTargets(outlook), ({ piece, defence, DE, DR }) => {
    const cell = cellOf(state, piece);
    const turns = Math.max(1, turnsBetween(state, leader.type, cellOf(state, leader), cell));
    const chances = chancesOf(state.scenario.ruleset, strength, defence);
    const gain =
      chances.DE * DE + chances.DR * DR - chances.AE * worthOf(outlook, leader) - stake * peril(cell);
    const rate = gain / turns / wing.length;
    const isOpen =
      rate > RAID_WORTH &&
      turns <= turnsLeft + 1 &&
      !checkInPlace(state, { ...leader, hex: piece.hex }, piece);
    return isOpen ? rate : -Infinity;
  });
  return target && cellOf(state, target.piece);
}
