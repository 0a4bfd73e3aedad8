import type { GameTypes, Rules, Status } from '../core/rules.ts';
import { enemyOf, SIDES, type Viewer } from '../core/sides.ts';
import { buildHistory } from './history.ts';
import type { Log } from './match.ts';
import { branch, detailsOf, type Entry, type GameDetails, type GameRecord } from './record.ts';

/** A game to replay. Its moments are numbered by the orders given so far, and are the same for every viewer. */
export interface ReplaySource<T extends GameTypes = GameTypes> {
  readonly details: GameDetails;
  /** One for each moment, from moment 0. */
  readonly statuses: readonly Status[];
  /** Those on offer. */
  readonly viewers: readonly Viewer[];
  /** A replay opens with this viewer, so it must spoil nothing. */
  readonly firstViewer: Viewer;
  /** Whether a viewer shows secrets that could spoil the game, so that the player must be asked first. */
  spoils(viewer: Viewer): boolean;
  /** One item for each moment: the events that led to it. */
  logFor(viewer: Viewer): Log<T>;
  viewAt(at: number, viewer: Viewer): T['view'];
  /** Without the whole game there is no branching and no export. */
  readonly whole?: WholeGame<T>;
}

export interface WholeGame<T extends GameTypes = GameTypes> {
  readonly record: GameRecord<T>;
  /** A new game from a moment, with its own dice. */
  branch(at: number, seed: number): GameRecord<T>;
}

/** A record as a source, with every viewer on offer. It never changes the record. */
export function recordSource<T extends GameTypes>(rules: Rules<T>, record: GameRecord<T>): ReplaySource<T> {
  // An entry that only changes private notes, or marks a branch, must not show even as a count.
  const isMoment = ({ order, events }: Entry<T>): boolean =>
    order !== null || rules.eventsFor(events, 'all').length > 0;
  const entries = record.entries.filter(isMoment);
  const indexes = record.entries.flatMap((entry, n) => (isMoment(entry) ? [n] : []));
  const history = buildHistory(rules, { ...record, entries });
  const { state } = history.at(0);
  const statuses = [rules.status(state)];
  for (const { events } of entries) {
    for (const event of events) rules.apply(state, event);
    statuses.push(rules.status(state));
  }
  const finished = rules.status(state).outcome !== null;
  const people = SIDES.filter((side) => record.players[side].control === 'human');
  // Someone who plays the computer may see their own side.
  const harmless: Viewer[] = ['public', ...people.filter((side) => !people.includes(enemyOf(side)))];
  const happened = [record.opening, ...entries.map(({ events }) => events)];
  const logs: Partial<Record<Viewer, Log<T>>> = {};
  return {
    details: detailsOf(record),
    statuses,
    viewers: ['public', ...SIDES, 'all'],
    firstViewer: finished ? 'all' : 'public',
    spoils: (viewer) => !finished && !harmless.includes(viewer),
    logFor: (viewer) => (logs[viewer] ??= happened.map((events) => rules.eventsFor(events, viewer))),
    viewAt: (at, viewer) => rules.viewFor(history.at(at).state, viewer),
    whole: {
      record,
      branch: (at, seed) => branch(rules, record, indexes[at] ?? record.entries.length, seed),
    },
  };
}
