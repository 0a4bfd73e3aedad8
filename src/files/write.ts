import { isObject } from '../core/data.ts';
import type { HexMap } from '../hex/map.ts';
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
export function laidOut(value: unknown, indent = ''): string {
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

/** The long parts go last, so that a file opens on what its author is likely to edit. */
export function longPartsLast(scenario: object): object {
  const { position, ruleset, map, ...settings } = scenario as Record<string, unknown>;
  return { ...settings, position, ruleset, map };
}

export const writeRuleset = (ruleset: object): string => `${laidOut(ruleset)}\n`;

export const writeScenario = (scenario: object): string => `${laidOut(longPartsLast(scenario))}\n`;

export const writeMap = (map: HexMap): string => `${laidOut(map)}\n`;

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
export function fileNameFor(name: string, kind: string): string {
  const slug = slugOf(name) || 'untitled';
  return `${DEVICE.test(slug) ? `${slug}-${kind}` : slug}.${kind}.json`;
}
