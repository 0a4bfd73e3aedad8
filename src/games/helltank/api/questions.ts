import { ownCopy } from '../../../core/own-copy.ts';
import type { Checked, Refusal } from '../../../core/result.ts';
import { SIDES, type Side } from '../../../core/sides.ts';
import { fromProgram } from '../../../files/from-program.ts';
import { MAP_TYPE } from '../../../files/map-type.ts';
import { MAPS } from '../../../files/versions.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { HexMap } from '../../../hex/map.ts';
import { sightLine, type SightLine } from '../../../hex/sight.ts';
import { hexOnMap, idArgument, oneOf, wholeArgument } from '../../../match/arguments.ts';
import { checkOrder as whyRefused } from '../rules/act.ts';
import { shotOdds as oddsOf } from '../rules/combat/aim.ts';
import type { Odds } from '../rules/combat/odds.ts';
import { reachable as destinationsOf, type Destination } from '../rules/movement/reach.ts';
import type { Order } from '../rules/orders.ts';
import { scoreOf as tallyScore } from '../rules/score.ts';
import type { KnownState, Score } from '../rules/state.ts';
import { readyState } from './shared.ts';

/** Why `act` would refuse an order, or null. */
export const checkOrder = (view: KnownState, order: Order): Refusal | null =>
  whyRefused(readyState(view), order);

/** With what is left of its SMA, or of its EMA if it is evading; its own hex aside. */
export const reachable = (view: KnownState, unitId: string): Destination[] =>
  ownCopy(destinationsOf(readyState(view), idArgument(unitId)));

/** The odds of a weapon, by its number, against a unit as it stands. A launcher uses PGM. */
export const shotOdds = (view: KnownState, unitId: string, weapon: number, targetId: string): Checked<Odds> =>
  oddsOf(
    readyState(view),
    idArgument(unitId),
    wholeArgument('A weapon’s number', weapon),
    idArgument(targetId),
  );

/** A side's VPs if the game ended now. */
export const scoreOf = (view: KnownState, side: Side): Score =>
  tallyScore(readyState(view), oneOf('A side', SIDES, side));

const maps = fromProgram(MAPS, 'map', MAP_TYPE);

/** Whether the line between two hexes is clear, what it crosses, and what blocks it. */
export function lineOfFire(given: HexMap, from: Hex, to: Hex): SightLine {
  const map = maps.readyOnce(given);
  return sightLine(map, hexOnMap(map, from), hexOnMap(map, to));
}
