import { checkAttacker, isInAttackRange } from '../../rules/combat/attack.ts';
import { columnName } from '../../rules/combat/odds.ts';
import { fights, type StandingOrder } from '../../rules/notes.ts';
import type { Unit } from '../../rules/pieces.ts';
import { programAllows } from '../../rules/programs.ts';
import { nameOf } from '../../rules/wording.ts';
import { bestChance, fightersOf, leastColumnOf } from './hunters.ts';
import type { Ledger } from './ledger.ts';
import { report, type Report } from './report.ts';

/** Why a unit that could attack this turn, with the help of `friends`, does not. */
export function whyHeldBack(ledger: Ledger, unit: Unit, friends: readonly Unit[]): Report | null {
  const { columns } = ledger.outlook.state.scenario.ruleset.combat;
  const chance = bestChance(ledger, unit, friends);
  if (!chance) return null;
  const odds = chance.column < 0 ? `below ${columnName(columns[0])}` : columnName(columns[chance.column]);
  const least = columnName(columns[leastColumnOf(ledger, unit)]);
  return report(
    unit,
    'poorOdds',
    `${nameOf(unit)} holds back from ${nameOf(chance.target)}: the odds are ${odds}, and it waits for ${least}.`,
  );
}

/** Explains a unit in an attack phase whose standing orders have nothing more to give. */
export function attackReport(ledger: Ledger, unit: Unit, order: StandingOrder): Report | null {
  const {
    planned: { state },
    theirs,
  } = ledger.outlook;
  const name = nameOf(unit);
  if (unit.attacked) return null;
  if (!fights(order)) return report(unit, 'otherPhase', `${name} has no order to attack.`);
  const heldBack = whyHeldBack(ledger, unit, fightersOf(ledger));
  if (heldBack) return heldBack;
  const prey = theirs.find(
    (foe) => isInAttackRange(state, unit.hex, foe.hex) && programAllows(state, unit, foe.type),
  );
  const refusal = prey && checkAttacker(state, unit, prey);
  return refusal
    ? report(unit, 'barred', `${name} cannot attack ${nameOf(prey)}. ${refusal.reason}`)
    : report(unit, 'noTarget', `${name} has no enemy BOPPER next to it that it hunts.`);
}
