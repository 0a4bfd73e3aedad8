import type { Problem } from '../../../core/formats.ts';
import type { Side, Viewer } from '../../../core/sides.ts';
import { fromProgram } from '../../../files/from-program.ts';
import { packageApi, type PackageApi } from '../../../match/package-api.ts';
import { FORMATS, RULESET_TYPE } from '../files/formats.ts';
import { SALVAGE_WARS } from '../game.ts';
import type { SalvageTypes } from '../rules/contract.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { GameState, KnownState, PublicState } from '../rules/state.ts';
import type { View } from '../rules/view.ts';

const api = packageApi(SALVAGE_WARS, FORMATS, '2.5');

export const {
  newGame,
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
}: PackageApi<SalvageTypes> = api;

/** Null once the game is over. */
export const activeSide = (state: PublicState): Side | null => api.activeSide(state as GameState);

/** It also narrows a View of everything to one side's. */
export const viewFor = (state: KnownState, viewer: Viewer): View => api.viewFor(state as GameState, viewer);

const rulesets = fromProgram(SALVAGE_WARS, 'ruleset', RULESET_TYPE);

export const rulesetProblems = (ruleset: Ruleset): Problem[] => rulesets.problems(ruleset);
export const writeRuleset = (ruleset: Ruleset): string => rulesets.write(ruleset);
