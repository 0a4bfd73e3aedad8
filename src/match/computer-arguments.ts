import { isObject } from '../core/data.ts';
import type { GameTypes } from '../core/rules.ts';
import { bySide, type Side } from '../core/sides.ts';
import type { Series } from '../core/simulator.ts';
import { quote } from '../files/read-failure.ts';
import { oneOf, wholeArgument } from './arguments.ts';
import type { PackageApi } from './package-api.ts';

/** Each checks an argument of a game's computer exports, and gives the value to use. */
export interface ComputerArguments<T extends GameTypes, Name extends string> {
  readonly readyView: (view: T['view']) => T['view'];
  readonly readyPlayers: (players: Readonly<Record<Side, Name>>) => Record<Side, Name>;
  readonly readySeries: <S extends Series<T> & { readonly players: Readonly<Record<Side, Name>> }>(
    series: S,
  ) => S;
}

export function computerArguments<T extends GameTypes, Name extends string>(
  { readyState, readyScenario }: Pick<PackageApi<T>, 'readyState' | 'readyScenario'>,
  names: readonly Name[],
): ComputerArguments<T, Name> {
  const readyPlayers = (players: Readonly<Record<Side, Name>>): Record<Side, Name> =>
    bySide((side) => oneOf(`The computer player for "${side}"`, names, players?.[side]));
  return {
    readyView(given) {
      const view = readyState(given);
      if (view.viewer) return view;
      throw new RangeError(
        'The computer sees only a View, and this is a state. Use viewFor(state, activeSide(state)).',
      );
    },
    readyPlayers,
    readySeries: (series) => ({
      ...series,
      scenario: readyScenario(series?.scenario),
      players: readyPlayers(series.players),
      seed: wholeArgument('A seed', series.seed),
    }),
  };
}

/** A player's seed, unlike a game's, may be any number. */
export function playSeedArgument(seed: number): number {
  if (Number.isFinite(seed)) return seed;
  throw new RangeError(`A seed must be a number, not ${quote(seed)}.`);
}

const hasNumbersOf = (model: unknown, value: unknown): boolean =>
  isObject(model)
    ? isObject(value) && Object.keys(model).every((key) => hasNumbersOf(model[key], value[key]))
    : Number.isFinite(value);

export function tallyArgument<Tally>(empty: Tally, tally: Tally): Tally {
  if (hasNumbersOf(empty, tally)) return tally;
  throw new TypeError(
    'This is not a tally. Start from EMPTY_TALLY, and turn a game’s result into one with tallyOf.',
  );
}

/** `numbers` has the fields that a result needs besides its `ending`. */
export function resultArgument<R extends { readonly ending: string }>(numbers: Partial<R>, result: R): R {
  if (hasNumbersOf(numbers, result) && typeof result.ending === 'string') return result;
  throw new TypeError('This is not a game’s result, as playGame gives one.');
}
