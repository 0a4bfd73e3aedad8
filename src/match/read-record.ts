import type { Path } from '../core/data.ts';
import type { FileType, Formats } from '../core/formats.ts';
import { frozen } from '../core/frozen.ts';
import type { Game } from '../core/game.ts';
import type { GameTypes, Rules } from '../core/rules.ts';
import { SIDE_NAMES, SIDES } from '../core/sides.ts';
import { count, messageOf } from '../core/text.ts';
import { ReadFailure } from '../files/read-failure.ts';
import { code, each, list, nullable, optional, struct, type Schema } from '../files/schema.ts';
import { flag, name, seed } from '../files/values.ts';
import { heading, migrated } from '../files/versions.ts';
import { buildHistory } from './history.ts';
import { recordText } from './record-text.ts';
import type { Entry, GameRecord, Player } from './record.ts';

function recordSchema(game: Game, formats: Formats): Schema<GameRecord> {
  const events = list((value) => formats.event(value));
  const entry = struct<Entry>({
    order: nullable((value) => formats.order(value)),
    events,
    joined: optional((value) => flag(value) || undefined),
    notes: optional(
      struct<NonNullable<Entry['notes']>>(
        each(
          SIDES,
          optional((value) => formats.notes(value)),
        ),
      ),
    ),
  });
  const control = code<readonly string[]>(['human', ...game.opponents.map(({ id }) => id)]);
  return struct<GameRecord>({
    ...heading<GameRecord>(game, 'game'),
    name,
    players: struct<GameRecord['players']>(each(SIDES, struct<Player>({ name, control }))),
    screen: code(['shared', 'hidden']),
    scenario: (value) => frozen(formats.scenario.read(migrated(game, 'scenario', value))),
    seed,
    opening: events,
    entries: list(entry, Infinity),
  });
}

const damaged = (reason: string, path: Path): ReadFailure =>
  new ReadFailure('damaged-game', `The game is damaged: ${reason}.`, { path });

const causeOf = (error: unknown): string => messageOf(error).replace(/\.$/, '');

function whyStuck(rules: Rules, state: GameTypes['state']): string | null {
  try {
    const { toAct, phase } = rules.status(state);
    const view = rules.viewFor(state, toAct ?? 'all');
    const canAct = toAct === null || rules.legalOrders(view).some(({ type }) => type !== 'concede');
    return canAct ? null : `play cannot go on from the ${phase} phase`;
  } catch (error) {
    return `play cannot go on. ${causeOf(error)}`;
  }
}

/** Proves that a record's events can be applied, and that play can go on. Its orders are not judged again. */
function validate(rules: Rules, formats: Formats, { scenario, seed, opening, entries }: GameRecord): void {
  const [fault] = formats.scenarioFaults(scenario);
  if (fault) throw new ReadFailure('unplayable', fault.message, { path: ['scenario', ...fault.path] });
  const state = rules.initialState(scenario, seed);
  const applyAll = (events: Entry['events'], path: Path): void => {
    events.forEach((event, n) => {
      const unfit = formats.whyUnfit?.(state, event);
      if (unfit) throw damaged(`this ${event.type} event does not fit, as ${unfit}`, [...path, n]);
      try {
        rules.apply(state, event);
      } catch (error) {
        throw damaged(`this ${event.type} event does not fit. ${causeOf(error)}`, [...path, n]);
      }
    });
    const unsound = formats.whyUnsound?.(state);
    if (unsound) throw damaged(`after these events ${unsound}`, path);
  };
  applyAll(opening, ['opening']);
  entries.forEach(({ events, notes }, n) => {
    if (events.length > 0) applyAll(events, ['entries', n, 'events']);
    for (const side of notes ? SIDES : []) {
      const wrong = notes?.[side] && formats.notesFault?.(notes[side], scenario);
      if (wrong) throw damaged(wrong.reason, ['entries', n, 'notes', side, ...wrong.path]);
    }
  });
  const stuck = !formats.whyUnsound && whyStuck(rules, state);
  if (stuck) throw damaged(`after its last entry ${stuck}`, ['entries']);
}

/** Says nothing that is secret from either player. */
function describe(rules: Rules, formats: Formats, record: GameRecord): string[] {
  const { scenario, players, entries } = record;
  const { state } = buildHistory(rules, record).at(entries.length);
  return [
    `Scenario: ${scenario.name}`,
    ...SIDES.map((side) => `${SIDE_NAMES[side]}: ${players[side].name} (${players[side].control})`),
    `${count(entries.filter(({ order }) => order).length, 'order')}; ${formats.describeState(state)}`,
  ];
}

/** The file that holds a whole game, built from that game's schemas. */
export function recordType(game: Game, formats: Formats): FileType<GameRecord> {
  const schema = recordSchema(game, formats);
  return {
    read(data) {
      const record = schema(data);
      validate(game.rules, formats, record);
      return record;
    },
    problems: () => [],
    write: (record) => recordText(game.rules, record),
    describe: (record) => describe(game.rules, formats, record),
  };
}
