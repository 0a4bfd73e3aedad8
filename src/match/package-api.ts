import { isObject } from '../core/data.ts';
import type { Formats, Problem } from '../core/formats.ts';
import type { Game } from '../core/game.ts';
import { ownCopy } from '../core/own-copy.ts';
import { fail, ok, refuse, type Checked } from '../core/result.ts';
import type { GameTypes } from '../core/rules.ts';
import { SIDES, type Side, type Viewer } from '../core/sides.ts';
import { fromProgram } from '../files/from-program.ts';
import { quote } from '../files/read-failure.ts';
import { formatOf, migrated } from '../files/versions.ts';
import { listArgument, oneOf, wholeArgument } from './arguments.ts';
import { auditRecord, type Difference } from './audit.ts';
import { buildHistory, type History } from './history.ts';
import { recordText } from './record-text.ts';
import { detailsOf, startRecord, type GameDetails, type GameRecord } from './record.ts';

type Known<T extends GameTypes> = T['state'] | T['view'];

/**
 * What every game's package entry exports. Unlike the engine, these trust no argument, and nothing that
 * they give shares a changeable part with a state.
 */
export interface PackageApi<T extends GameTypes> {
  readonly newGame: (scenario: T['scenario'], seed: number) => T['state'];
  readonly activeSide: (state: Known<T>) => Side | null;
  readonly act: (
    state: T['state'],
    order: T['order'],
  ) => Checked<{ state: T['state']; events: T['event'][] }>;
  readonly applyEvent: (state: T['state'], event: T['event']) => void;
  readonly viewFor: (state: T['state'], viewer: Viewer) => T['view'];
  readonly eventsFor: (events: readonly T['event'][], viewer: Viewer) => T['seen'][];
  readonly legalOrders: (view: T['view']) => T['order'][];
  readonly problemsOf: (scenario: T['scenario']) => Problem[];
  readonly writeScenario: (scenario: T['scenario']) => string;
  readonly newRecord: (scenario: T['scenario'], seed: number, details: GameDetails) => GameRecord<T>;
  readonly historyOf: (record: GameRecord<T>) => History<T>;
  readonly firstDifference: (record: GameRecord<T>) => Difference | null;
  readonly writeGame: (record: GameRecord<T>) => string;

  /** These two check an argument of one of the game's own exports, and give the value to use. */
  readonly readyScenario: (scenario: T['scenario']) => T['scenario'];
  readonly readyState: <S extends { readonly scenario: T['scenario'] }>(stateOrView: S) => S;
}

const VIEWERS: readonly Viewer[] = [...SIDES, 'public', 'all'];

const NO_DICE = 'A View has no dice, so it cannot be played on. Use the state, or make one with imagine().';

/** The game's state must keep its `seed` under that key. `rule` is the one that a `bad-state` refusal cites. */
export function packageApi<T extends GameTypes>(
  game: Game<T>,
  formats: Formats<T>,
  rule: string,
): PackageApi<T> {
  const { rules } = game;
  const scenarios = fromProgram(game, 'scenario', formats.scenario);
  const controls = ['human', ...game.opponents.map(({ id }) => id)];
  const hasDice = (state: object): boolean => 'seed' in state && typeof state.seed === 'number';

  function readyState<S extends { readonly scenario: T['scenario'] }>(state: S): S {
    if (!isObject(state) || !isObject(state.scenario) || !('phase' in state))
      throw new TypeError(`This should be a state or a View of ${game.name}, not ${describe(state)}.`);
    const scenario = scenarios.readyOnce(state.scenario);
    return scenario === state.scenario ? state : { ...state, scenario };
  }

  function checkRecord(record: GameRecord<T>): GameRecord<T> {
    if (isObject(record) && record.format === formatOf(game, 'game') && Array.isArray(record.entries))
      return record;
    throw new TypeError(`This should be a game’s record, as newRecord gives one, not ${describe(record)}.`);
  }

  function readyRecord(given: GameRecord<T>): GameRecord<T> {
    const record = migrated(game, 'game', checkRecord(given)) as GameRecord<T>;
    return {
      ...record,
      scenario: scenarios.readyOnce(record.scenario),
      seed: wholeArgument('A seed', record.seed),
    };
  }

  function checkEvent(event: T['event']): T['event'] {
    if (typeof event?.type === 'string' && /^[A-Z]/.test(event.type)) return event;
    throw new TypeError(`This should be an event, as act gives them, not ${describe(event)}.`);
  }

  return {
    readyScenario: scenarios.ready,
    readyState,
    problemsOf: scenarios.problems,
    writeScenario: scenarios.write,
    newGame(given, seed) {
      const scenario = scenarios.ready(given);
      const state = rules.initialState(scenario, wholeArgument('A seed', seed));
      for (const event of rules.openingEvents(scenario, seed)) rules.apply(state, event);
      return state;
    },
    activeSide: (state) => rules.status(readyState(state)).toAct,
    act(given, order) {
      const before = readyState(given);
      if (!hasDice(before)) return fail(refuse('bad-state', rule, NO_DICE));
      const state = rules.copy(before);
      const events = rules.act(state, order);
      return events.ok ? ok({ state, events: ownCopy(events.value) }) : events;
    },
    applyEvent(state, event) {
      const ready = readyState(state);
      if (!hasDice(ready)) throw new TypeError(NO_DICE);
      rules.apply(Object.assign(state, ready), ownCopy(checkEvent(event)));
    },
    viewFor: (state, viewer) => ownCopy(rules.viewFor(readyState(state), oneOf('A viewer', VIEWERS, viewer))),
    eventsFor: (events, viewer) =>
      ownCopy(
        rules.eventsFor(
          listArgument('The events', events).map(checkEvent),
          oneOf('A viewer', VIEWERS, viewer),
        ),
      ),
    legalOrders: (view) => ownCopy(rules.legalOrders(readyState(view))),
    newRecord(scenario, seed, details) {
      oneOf('The details’ "screen"', ['shared', 'hidden'], details?.screen);
      for (const side of SIDES) oneOf(`players.${side}.control`, controls, details.players?.[side]?.control);
      if (
        [details, ...SIDES.map((side) => details.players[side])].some(({ name }) => typeof name !== 'string')
      )
        throw new TypeError('The game and each of its players need a "name".');
      return startRecord(
        rules,
        scenarios.ready(scenario),
        wholeArgument('A seed', seed),
        ownCopy(detailsOf(details)),
      );
    },
    historyOf(record) {
      const history = buildHistory(rules, readyRecord(record));
      const at = history.at.bind(history);
      history.at = (length) => ownCopy(at(wholeArgument('A number of entries', length)));
      return history;
    },
    firstDifference: (record) => auditRecord(rules, readyRecord(record)),
    writeGame: (record) => recordText(rules, checkRecord(record)),
  };
}

/** The commonest slip is to pass a whole result in place of its `value`. */
function describe(value: unknown): string {
  if (isObject(value) && 'ok' in value) return 'a result: pass what is in its "value"';
  return isObject(value)
    ? `an object with ${Object.keys(value).slice(0, 4).map(quote).join(', ') || 'no keys'}`
    : quote(value);
}
