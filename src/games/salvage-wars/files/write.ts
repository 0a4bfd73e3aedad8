import { recordText } from '../../../match/record-text.ts';
import { SALVAGE_RULES } from '../rules/contract.ts';
import type { SalvageRecord } from './record.ts';

export { writeRuleset, writeScenario } from '../../../files/write.ts';

export const writeGame = (record: SalvageRecord): string => recordText(SALVAGE_RULES, record);
