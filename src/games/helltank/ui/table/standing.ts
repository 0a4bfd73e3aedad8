import type { Side } from '../../../../core/sides.ts';
import type { Hex } from '../../../../hex/coords.ts';
import type { StandingFigure } from '../../../../ui/screen.ts';
import { unexecuted } from '../../rules/execution.ts';
import { isOnMap, unitsOf } from '../../rules/lookup.ts';
import { arrivalHexes } from '../../rules/regions.ts';
import { scoreOf } from '../../rules/score.ts';
import type { View } from '../../rules/view.ts';

export function standingOf(view: View, side: Side): StandingFigure[] {
  if (view.turn === 0) return [];
  const waiting = unexecuted(view, side).length;
  const mines = view.mineCount[side];
  const figures = [
    view.scenario.victory.kind === 'points' && {
      value: String(scoreOf(view, side).total),
      unit: 'VP',
      meaning: 'victory points if the game ended now',
    },
    !view.outcome && {
      value: String(waiting),
      unit: 'to act',
      meaning: 'units that are known to have yet to execute in this turn',
    },
    mines > 0 && {
      value: String(mines),
      unit: mines > 1 ? 'mines' : 'mine',
      meaning: 'mines that lie hidden on the map',
    },
  ];
  return figures.filter((figure) => figure !== false);
}

/** Where a side's next decision lies: with the unit that is executing, or else with those that have yet to. */
export function forcesOf(view: View, side: Side): Hex[] {
  const waiting = unexecuted(view, side);
  const executing = waiting.filter(({ id }) => id === view.executing);
  const pieces = [executing, waiting, unitsOf(view, side)].find((some) => some.length > 0) ?? [];
  return pieces.flatMap((piece) =>
    isOnMap(piece) ? piece.hex : arrivalHexes(view.scenario.map, piece.arrival),
  );
}
