import { best } from '../../../../core/best.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { isAvailable } from '../../rules/ruleset.ts';
import { lossTo } from '../judge/fighter.ts';
import type { Foe, Outlook } from '../judge/outlook.ts';
import { errandOf, wayDown } from './errands.ts';
import { fieldAround } from './hunt.ts';

export interface MineSite {
  readonly cell: Cell;
  readonly round: 'emf' | 'sleeper';
  readonly value: number;
}

/** The chance that a mine on a foe's likely way goes off. A Sleeper need only be near. */
const CATCHES = { emf: 0.25, sleeper: 0.6 };

/** The way that a foe is likely to take: on its errand, or else toward the nearest of our units. */
function likelyWay(outlook: Outlook, foe: Foe): Cell[] {
  const nearest = best(outlook.friends, ({ cell }) => -outlook.chart.range(cell, foe.cell));
  const field = errandOf(outlook, foe)?.field ?? (nearest && fieldAround(outlook, foe, nearest.cell));
  return field ? wayDown(outlook, foe, foe.cell, field) : [];
}

/** Where a launcher might lay a mine. No one can evade a mine at the last moment, as they can a shot. */
export function mineSites(outlook: Outlook): MineSite[] {
  const { view, chart, friends, foes, turnsLeft } = outlook;
  const { ruleset, period } = view.scenario;
  const round = (['sleeper', 'emf'] as const).find((each) => isAvailable(ruleset.rounds[each], period));
  if (!round || turnsLeft === 0) return [];
  const harm = chart.harm(null, 'pgm');
  const mined = view.mines.map(({ hex }) => chart.cell(hex));
  const cover = round === 'sleeper' ? ruleset.sleeperRange : 0;
  return foes.flatMap((foe) => {
    if (foe.mobility === 'A') return [];
    const crowd = mined.filter((cell) => chart.range(cell, foe.cell) <= cover + 1).length;
    const free = likelyWay(outlook, foe).filter(
      (cell) => !mined.includes(cell) && !friends.some((friend) => friend.cell === cell),
    );
    return free.slice(0, 12).flatMap((cell, n) => {
      if (n % 3 !== 0) return [];
      const loss = lossTo(harm, foe, round === 'emf' ? cell : foe.cell, cell, false);
      const chance = (CATCHES[round] * 0.93 ** n) / (1 + crowd * foe.frailty);
      return [{ cell, round, value: loss * foe.worth * chance }];
    });
  });
}
