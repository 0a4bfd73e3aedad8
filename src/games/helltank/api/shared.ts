import type { Problem } from '../../../core/formats.ts';
import type { Side, Viewer } from '../../../core/sides.ts';
import { fromProgram } from '../../../files/from-program.ts';
import { listArgument } from '../../../match/arguments.ts';
import { fileReaders, type FileReaders } from '../../../match/file-readers.ts';
import { packageApi, type PackageApi } from '../../../match/package-api.ts';
import { FORMATS, RULESET_TYPE } from '../files/formats.ts';
import { HELLTANK } from '../game.ts';
import type { HelltankTypes } from '../rules/contract.ts';
import { newGame as begin, type NewGameOptions } from '../rules/new-game.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { GameState, KnownState } from '../rules/state.ts';
import type { View } from '../rules/view.ts';

const api = packageApi(HELLTANK, FORMATS, '2.3');

export const {
  act,
  applyEvent,
  eventsFor,
  legalOrders,
  problemsOf,
  writeScenario,
  newRecord,
  historyOf,
  firstDifference,
  writeGame,
  readyScenario,
  readyState,
}: PackageApi<HelltankTypes> = api;

export const {
  readFile,
  parseGame,
  parseScenario,
  parseMap,
  parseRuleset,
}: FileReaders<HelltankTypes, Ruleset> = fileReaders(HELLTANK, FORMATS);

/** The state at the first decision. The seed settles every roll after the `dice` that are given. */
export const newGame = (scenario: Scenario, seed: number, options?: NewGameOptions): GameState =>
  begin(readyScenario(scenario), seed, { dice: listArgument('The dice', options?.dice ?? []) });

/** Who must decide, which in a pause need not be whose execution it is. Null once the game is over. */
export const activeSide = (state: KnownState): Side | null => api.activeSide(state as GameState);

/** It also narrows a View of everything to one side's. */
export const viewFor = (state: KnownState, viewer: Viewer): View => api.viewFor(state as GameState, viewer);

const rulesetFiles = fromProgram(HELLTANK, 'ruleset', RULESET_TYPE);

export const rulesetProblems: (ruleset: Ruleset) => Problem[] = rulesetFiles.problems;
export const writeRuleset: (ruleset: Ruleset) => string = rulesetFiles.write;
