import { ownCopy } from '../../../core/own-copy.ts';
import type { Checked, Refusal } from '../../../core/result.ts';
import { SIDES, type Side } from '../../../core/sides.ts';
import { readValue } from '../../../files/read-value.ts';
import { each, list, optional, struct } from '../../../files/schema.ts';
import { idArgument, listArgument, oneOf, wholeArgument } from '../../../match/arguments.ts';
import { missileSupply, unitType } from '../files/read/values.ts';
import { checkOrder as whyRefused } from '../rules/act.ts';
import { attackOdds as oddsOf, type Battle } from '../rules/combat/attack.ts';
import { imagine as guessState, type Guesses } from '../rules/imagine.ts';
import { reachable as destinationsOf, type Destination } from '../rules/movement/reach.ts';
import type { Order } from '../rules/orders.ts';
import { PROGRAMMED_TYPES, type Programs } from '../rules/pieces.ts';
import type { Force, GameState, KnownState, PublicState, Score } from '../rules/state.ts';
import { scoreOf as tallyScore } from '../rules/victory.ts';
import type { View } from '../rules/view.ts';
import { readyState } from './shared.ts';

/** Why `act` would refuse an order, or null. */
export const checkOrder = (state: KnownState, order: Order): Refusal | null =>
  whyRefused(readyState(state), order);

/** Where a unit may stop. */
export const reachable = (state: PublicState, unitId: string): Destination[] =>
  ownCopy(destinationsOf(readyState(state), idArgument(unitId)));

export const attackOdds = (
  state: KnownState,
  attackerIds: readonly string[],
  targetId: string,
): Checked<Battle> =>
  ownCopy(
    oddsOf(
      readyState(state),
      listArgument('The attackers', attackerIds).map(idArgument),
      idArgument(targetId),
    ),
  );

/** The score if the game ended now. */
export const scoreOf = (state: PublicState, side: Side): Score =>
  tallyScore(readyState(state), oneOf('A side', SIDES, side));

const somePrograms = struct<Partial<Programs>>(each(PROGRAMMED_TYPES, optional(unitType)));
const force = struct<Force>({ units: list(unitType), missiles: optional(missileSupply) });
const guessesSchema = struct<Guesses>({
  programs: optional(struct<NonNullable<Guesses['programs']>>(each(SIDES, optional(somePrograms)))),
  forces: optional(struct<NonNullable<Guesses['forces']>>(each(SIDES, optional(force)))),
});

/** A state to look ahead in, with guessed secrets and its own dice. */
export function imagine(view: View, guesses: Guesses, seed: number): GameState {
  const read = readValue(guessesSchema, guesses ?? {});
  if (!read.ok) throw new TypeError(`The guesses cannot be read. ${read.error.message}`);
  return ownCopy(guessState(readyState(view), read.value, wholeArgument('A seed', seed)));
}
