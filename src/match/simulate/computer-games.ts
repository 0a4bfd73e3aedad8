import type { GameTypes, Rules } from '../../core/rules.ts';
import { bySide, type Side } from '../../core/sides.ts';
import type { Series, Simulator, WinTally } from '../../core/simulator.ts';
import { capital } from '../../core/text.ts';
import { textWithinLimits } from '../game-size.ts';
import { startRecord, type Entry, type GameRecord } from '../record.ts';
import { pairing } from './tally.ts';

export interface PlayOptions<T extends GameTypes> {
  /** Hears of each order and what came of it. */
  readonly onEntry?: (entry: Entry<T>) => void;
}

type Players<Name> = Readonly<Record<Side, Name>>;

export type PlayGame<T extends GameTypes, Name, Result> = (
  scenario: T['scenario'],
  players: Players<Name>,
  seed: number,
  options?: PlayOptions<T>,
) => Result;

export type RecordGame<T extends GameTypes, Name, Result> = (
  scenario: T['scenario'],
  players: Players<Name>,
  seed: number,
) => { result: Result; record: GameRecord<T> };

export interface PlayerSeries<T extends GameTypes, Name extends string> extends Series<T> {
  readonly players: Players<Name>;
}

/** As `playGame`, keeping the game so that it can be saved and replayed. */
export const recording =
  <T extends GameTypes, Name extends string, Result>(
    rules: Rules<T>,
    playGame: PlayGame<T, Name, Result>,
  ): RecordGame<T, Name, Result> =>
  (scenario, players, seed) => {
    const entries: Entry<T>[] = [];
    const result = playGame(scenario, players, seed, { onEntry: (entry) => entries.push(entry) });
    const record = startRecord(rules, scenario, seed, {
      name: `${capital(players.rust)} against ${players.cobalt}, seed ${seed}`,
      // A saved game knows only the levels that a person can play against.
      players: bySide((side) => ({
        name: `Computer (${players[side]})`,
        control: players[side] === 'random' ? 'easy' : players[side],
      })),
      screen: 'shared',
    });
    return { result, record: { ...record, entries } };
  };

/** The part of a `Simulator` that plays the games of a series. */
export const seriesPlay = <T extends GameTypes, Name extends string, Result, Tally extends WinTally>(
  rules: Rules<T>,
  playGame: PlayGame<T, Name, Result>,
  tallyOf: (result: Result, swapped: boolean) => Tally,
): Pick<Simulator<T, PlayerSeries<T, Name>, Tally>, 'play' | 'playAndWrite'> => ({
  play(series, game) {
    const { players, swapped } = pairing(series, game);
    return tallyOf(playGame(series.scenario, players, series.seed + game), swapped);
  },
  playAndWrite(series, game) {
    const { players, swapped } = pairing(series, game);
    const { result, record } = recording(rules, playGame)(series.scenario, players, series.seed + game);
    return { tally: tallyOf(result, swapped), name: record.name, file: textWithinLimits(rules, record) };
  },
});
