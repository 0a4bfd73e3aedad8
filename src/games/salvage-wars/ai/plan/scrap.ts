import { best } from '../../../../core/best.ts';
import { known } from '../../../../core/known.ts';
import { expectedYield } from '../../rules/factory/costs.ts';
import { isInside, unitsOf } from '../../rules/lookup.ts';
import type { Unit } from '../../rules/pieces.ts';
import { worthOf, type Outlook } from '../judge/outlook.ts';

/** The BOPPER that would be missed least. One scrapped inside goes straight to the bay. */
export function chooseScrap(outlook: Outlook): Unit {
  const { state, side } = outlook;
  const refund = ({ type }: Unit): number =>
    expectedYield(state.scenario.ruleset, { kind: 'wreck', id: '', type, side }) / 2;
  return known(
    best(unitsOf(state, side), (unit) => (isInside(state, unit) ? refund(unit) : 0) - worthOf(outlook, unit)),
    'BOPPER to scrap',
  );
}
