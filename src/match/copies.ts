import type { Rules } from '../core/rules.ts';
import { sameData } from '../core/same-data.ts';
import { enemyOf, SIDES } from '../core/sides.ts';
import { buildHistory } from './history.ts';
import { lastTurnsOf } from './last-turns.ts';
import type { Entry, GameRecord } from './record.ts';

/** What one record is to another. `diverged`: each has play that the other lacks. */
export type Kinship = 'unrelated' | 'same' | 'earlier' | 'later' | 'diverged';

const sameEntry = (rules: Rules, one: Entry, other: Entry | undefined): boolean =>
  other !== undefined &&
  sameData(one.events, other.events) &&
  sameData(one.notes, other.notes) &&
  sameData(one.order && rules.bareOrder(one.order), other.order && rules.bareOrder(other.order));

/** What `theirs` is to `ours`. A file has no id, so a game is known by its scenario, its seed and its play. */
export function kinshipOf(rules: Rules, ours: GameRecord, theirs: GameRecord): Kinship {
  const start = ({ format, seed, scenario, opening }: GameRecord): unknown => [
    format,
    seed,
    scenario,
    opening,
  ];
  if (!sameData(start(ours), start(theirs))) return 'unrelated';
  const differs = ours.entries.findIndex((entry, n) => !sameEntry(rules, entry, theirs.entries[n]));
  const shared = differs < 0 ? ours.entries.length : differs;
  // People type seeds, so two games can start alike. Until an order is shared, only the name tells them apart.
  if (shared === 0 && ours.name !== theirs.name) return 'unrelated';
  if (shared === ours.entries.length) return shared === theirs.entries.length ? 'same' : 'later';
  return shared === theirs.entries.length ? 'earlier' : 'diverged';
}

/** If one person has just ended a turn and another is to play, the index of that turn's first entry. */
export function turnJustEnded(rules: Rules, record: GameRecord): number | null {
  const { length } = record.entries;
  const history = buildHistory(rules, record);
  const { side, outcome } = rules.status(history.at(length).state);
  if (outcome || SIDES.some((either) => record.players[either].control !== 'human')) return null;
  const turn = lastTurnsOf(length + 1, (item) => rules.status(history.at(item - 1).state))[enemyOf(side)];
  return turn?.to === length + 1 ? turn.from - 1 : null;
}
