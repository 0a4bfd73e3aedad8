import { laidOut, longPartsLast } from '../../../files/write.ts';
import { recordText } from '../../../match/record-text.ts';
import { SALVAGE_RULES } from '../rules/contract.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { SalvageRecord } from './record.ts';

export const writeRuleset = (ruleset: Ruleset): string => `${laidOut(ruleset)}\n`;

export const writeScenario = (scenario: Scenario): string => `${laidOut(longPartsLast(scenario))}\n`;

export const writeGame = (record: SalvageRecord): string => recordText(SALVAGE_RULES, record);
