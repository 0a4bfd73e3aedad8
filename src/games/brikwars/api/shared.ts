import type { Problem } from '../../../core/formats.ts';
import { ownCopy } from '../../../core/own-copy.ts';
import type { Side, Viewer } from '../../../core/sides.ts';
import { fromProgram } from '../../../files/from-program.ts';
import { listArgument, wholeArgument } from '../../../match/arguments.ts';
import { fileReaders, type FileReaders } from '../../../match/file-readers.ts';
import { packageApi, type PackageApi } from '../../../match/package-api.ts';
import { arenaScenario as arenaOf } from '../content/scenarios.ts';
import { FORMATS, RULESET_TYPE } from '../files/formats.ts';
import { BRIKWARS } from '../game.ts';
import type { BrikWarsTypes } from '../rules/contract.ts';
import type { Army } from '../rules/design/army.ts';
import type { Design } from '../rules/design/design.ts';
import type { DesignProblem } from '../rules/design/problem.ts';
import { newGame as begin, type NewGameOptions } from '../rules/new-game.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { GameState, KnownState, View } from '../rules/state.ts';
import { problemsOf as workshopProblems } from './workshop.ts';

const api = packageApi(BRIKWARS, FORMATS, '5.2');

export const {
  applyEvent,
  eventsFor,
  writeScenario,
  newRecord,
  historyOf,
  firstDifference,
  writeGame,
  readyScenario,
  readyState,
}: PackageApi<BrikWarsTypes> = api;

export const {
  readFile,
  parseGame,
  parseScenario,
  parseMap,
  parseRuleset,
}: FileReaders<BrikWarsTypes, Ruleset, { design: Design; army: Army }> = fileReaders(BRIKWARS, FORMATS);

/** The engine shares parts between states, and remembers what it has worked out by their identity. A program gets copies. */
export const act: PackageApi<BrikWarsTypes>['act'] = (state, order) =>
  ownCopy(api.act(ownCopy(state), order));

export const legalOrders: PackageApi<BrikWarsTypes>['legalOrders'] = (view) => api.legalOrders(ownCopy(view));

/** The state at the first decision. The seed settles every roll after the `dice` that are given. */
export const newGame = (scenario: Scenario, seed: number, options?: NewGameOptions): GameState =>
  ownCopy(begin(readyScenario(scenario), seed, { dice: listArgument('The dice', options?.dice ?? []) }));

/** Who must decide. Null once the game is over. */
export const activeSide = (state: KnownState): Side | null => api.activeSide(state as GameState);

export const viewFor = (state: KnownState, viewer: Viewer): View => api.viewFor(state as GameState, viewer);

/** A state to look ahead in. A View hides nothing but the dice, so the guesses that other games take are ignored. */
export function imagine(view: View, _guesses: unknown, seed: number): GameState {
  const { viewer: _viewer, ...known } = viewFor(view, 'all');
  return { ...known, seed: wholeArgument('A seed', seed), draws: 0, dice: [] };
}

/** Errors first. This never throws. */
export function problemsOf(value: Design | Army): DesignProblem[];
export function problemsOf(value: Scenario): Problem[];
export function problemsOf(value: Design | Army | Scenario): Problem[] {
  return value?.format === 'brikwars/scenario' ? api.problemsOf(value) : workshopProblems(value);
}

/** Two armies on the arena's table, set up by the rules. Armies of Brains need no order but `endPhase`. */
export const arenaScenario = (armies: Readonly<Record<Side, Army>>): Scenario =>
  readyScenario(arenaOf(armies));

const rulesetFiles = fromProgram(BRIKWARS, 'ruleset', RULESET_TYPE);

export const rulesetProblems: (ruleset: Ruleset) => Problem[] = rulesetFiles.problems;
export const writeRuleset: (ruleset: Ruleset) => string = rulesetFiles.write;
