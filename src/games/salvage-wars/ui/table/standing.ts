import type { Side } from '../../../../core/sides.ts';
import type { StandingFigure } from '../../../../ui/screen.ts';
import { findComplex } from '../../rules/lookup.ts';
import { homeId } from '../../rules/pieces.ts';
import { rpOf, scoreOf } from '../../rules/victory.ts';
import type { View } from '../../rules/view.ts';

export function standingOf(view: View, side: Side): StandingFigure[] {
  const home = findComplex(view, homeId(side));
  if (view.turn === 0 || !home) return [];
  const damage = home.damage + home.pendingDamage;
  const { destroyedAt } = view.scenario.ruleset.complexes[home.grade];
  return [
    { value: String(scoreOf(view, side).total), unit: 'pts', meaning: 'the score if the game ended now' },
    { value: String(rpOf(view, side)), unit: 'RP', meaning: 'RPs in stocks, bins and open jobs' },
    {
      value: destroyedAt ? `${damage}/${destroyedAt}` : String(damage),
      unit: 'dmg',
      meaning: `damage to its BCPC${destroyedAt ? `, which ${destroyedAt} destroys` : ''}`,
      alarming: damage > 0,
    },
  ];
}
