import { isObject } from '../../../core/data.ts';
import type { Migration } from '../../../core/migrate.ts';
import { normalize } from '../../../core/text.ts';

type Fields = Record<string, unknown>;

/** A typed file may spell a key in any case. */
const keyIn = (data: Fields, key: string): string | undefined =>
  Object.keys(data).find((given) => normalize(given) === key);

/** Migrates the part under a key, unless it gives a later version of its own. */
function withPart(data: Fields, name: string, step: (part: Fields) => Fields): Fields {
  const key = keyIn(data, name);
  const part = key === undefined ? undefined : data[key];
  if (key === undefined || !isObject(part)) return data;
  const version = part[keyIn(part, 'version') ?? 'version'] ?? 1;
  return Number(version) === 1 ? { ...data, [key]: step(part) } : data;
}

const atVersion2 = (data: Fields): Fields => ({ ...data, [keyIn(data, 'version') ?? 'version']: 2 });

/** Version 2 brought scrapyards, and the standard scenarios have some. An older scenario has none, whatever it extends. */
function scenarioAtVersion2(scenario: Fields): Fields {
  const scrapyards = keyIn(scenario, 'scrapyards') ? {} : { scrapyards: { hexes: [], rp: 1 } };
  return { ...withPart(atVersion2(scenario), 'ruleset', atVersion2), ...scrapyards };
}

const toVersion2: Migration = (data, kind) => {
  if (!isObject(data)) return data;
  if (kind === 'scenario') return scenarioAtVersion2(data);
  return kind === 'game' ? withPart(atVersion2(data), 'scenario', scenarioAtVersion2) : atVersion2(data);
};

/** Files and stored data both pass through these. */
export const MIGRATIONS: readonly Migration[] = [toVersion2];
