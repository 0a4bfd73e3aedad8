import { auditRecord, type Difference } from '../../../match/audit.ts';
import { buildHistory, type History } from '../../../match/history.ts';
import { startRecord, type Entry, type GameDetails, type GameRecord } from '../../../match/record.ts';
import { SALVAGE_RULES, type SalvageTypes } from '../rules/contract.ts';
import type { Scenario } from '../rules/scenario.ts';

export type SalvageRecord = GameRecord<SalvageTypes>;
export type SalvageEntry = Entry<SalvageTypes>;

/** A game with no entries yet. */
export const newRecord = (scenario: Scenario, seed: number, details: GameDetails): SalvageRecord =>
  startRecord(SALVAGE_RULES, scenario, seed, details);

export const historyOf = (record: SalvageRecord): History<SalvageTypes> =>
  buildHistory(SALVAGE_RULES, record);

/** Plays a record's orders again. Null if each gives the events that are recorded. */
export const firstDifference = (record: SalvageRecord): Difference | null =>
  auditRecord(SALVAGE_RULES, record);
