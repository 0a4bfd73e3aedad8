import { isObject } from '../core/data.ts';
import { bySide } from '../core/sides.ts';
import { bareOrder } from '../games/salvage-wars/rules/order-shape.ts';
import type { Ruleset } from '../games/salvage-wars/rules/ruleset.ts';
import type { Scenario } from '../games/salvage-wars/rules/scenario.ts';
import type { HexMap } from '../hex/map.ts';
import type { Entry, GameRecord } from '../match/record.ts';
import type { FileKind } from './kinds.ts';
import { fitName } from './limits.ts';

const WIDTH = 110;

const fieldsOf = (value: object): [string, unknown][] =>
  Object.entries(value).filter(([, field]) => field !== undefined);

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const fields = fieldsOf(value).map(([key, field]) => `${JSON.stringify(key)}: ${inline(field)}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

/** What is short stays on one line, and so does a list of plain values. */
function laidOut(value: unknown, indent = ''): string {
  const line = inline(value);
  if (typeof value !== 'object' || value === null || indent.length + line.length <= WIDTH) return line;
  const inner = `${indent}  `;
  if (!Array.isArray(value)) {
    const fields = fieldsOf(value).map(([key, field]) => `${JSON.stringify(key)}: ${laidOut(field, inner)}`);
    return `{\n${inner}${fields.join(`,\n${inner}`)}\n${indent}}`;
  }
  if (!value.some((item) => typeof item === 'object' && item !== null)) return line;
  return `[\n${inner}${value.map((item) => laidOut(item, inner)).join(`,\n${inner}`)}\n${indent}]`;
}

export const writeMap = (map: HexMap): string => `${laidOut(map)}\n`;

export const writeRuleset = (ruleset: Ruleset): string => `${laidOut(ruleset)}\n`;

/** The long parts go last, so that a file opens on what its author is likely to edit. */
function wholeScenario({ position, ruleset, map, ...settings }: Scenario): Scenario {
  return { ...settings, position, ruleset, map };
}

export const writeScenario = (scenario: Scenario): string => `${laidOut(wholeScenario(scenario))}\n`;

/** An entry as it stands in a game's file, but for the comma after it. */
export function entryLine({ order, events, joined, notes }: Entry): string {
  return `\n    ${JSON.stringify({ order: order && bareOrder(order), events, joined: joined || undefined, notes })}`;
}

export function writeGame(record: GameRecord): string {
  const { format, version, screen, seed, opening } = record;
  const name = fitName(record.name);
  const players = bySide((side) => ({
    name: fitName(record.players[side].name),
    control: record.players[side].control,
  }));
  const scenario = wholeScenario(record.scenario);
  const head = laidOut({ format, version, name, players, screen, seed, scenario, opening });
  return `${head.slice(0, -'\n}'.length)},\n  "entries": [${record.entries.map(entryLine).join(',')}\n  ]\n}\n`;
}

/** A name's letters and digits, in any script, joined by hyphens. Short enough for any file system. */
export function slugOf(name: string): string {
  const words =
    fitName(name)
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  return Array.from(words.join('-')).slice(0, 40).join('').replace(/-$/, '');
}

/** Windows keeps these names for devices, whatever follows the dot. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** Such as `fight-at-the-bridge.scenario.json`. */
export function fileNameFor(name: string, kind: FileKind): string {
  const slug = slugOf(name) || 'untitled';
  return `${DEVICE.test(slug) ? `${slug}-${kind}` : slug}.${kind}.json`;
}
