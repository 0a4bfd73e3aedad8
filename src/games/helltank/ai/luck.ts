import { luckOf, type Luck } from '../../../core/luck.ts';
import { SIDES } from '../../../core/sides.ts';
import { sum } from '../../../core/sum.ts';
import { PHASES } from '../rules/state.ts';
import type { View } from '../rules/view.ts';

export function luckAt(view: View, seed: number): Luck {
  const moment = [
    view.decisions,
    SIDES.indexOf(view.side),
    PHASES.indexOf(view.phase),
    view.executing === null ? 0 : 1,
    view.mines.length,
    sum(view.units, ({ ticks, weapons }) => 1 + ticks + weapons.filter(({ used }) => used).length),
  ];
  return luckOf(seed, moment);
}
