import { fail, ok, type Result } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { parseHex, type Hex } from '../../hex/coords.ts';
import { gridOf } from '../../hex/grid.ts';
import type { HexMap } from '../../hex/map.ts';

/** A number as people type it: `1,000`, `0,5`, `1/2`, `½` or `−3`. Null if it is none. */
export function typedNumber(text: string): number | null {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/^[−–]/, '-')
    .replace(/(?<=[1-9]\d*)[, ](?=\d{3}\b)/g, '')
    .replace(',', '.');
  const [, top, bottom = '1'] = /^([+-]?(?:\d{1,9}\.?\d*|\.\d+))(?:[/⁄]([1-9]\d*))?$/.exec(plain) ?? [];
  return top === undefined ? null : Number(top) / Number(bottom) + 0;
}

/** Hex numbers with spaces, commas or dashes between them, all of which must be on the map. */
export function typedHexes(map: HexMap, text: string): Result<Hex[]> {
  const hexes: Hex[] = [];
  for (const word of text.normalize('NFKC').match(/[^\s,;"'/–-]+/g) ?? []) {
    const hex = parseHex(word);
    if (hex === null) return fail({ code: 'not-a-hex', message: `${quoted(word)} is not a hex number.` });
    if (!gridOf(map).byHex.has(hex)) return fail({ code: 'off-map', message: `This map has no hex ${hex}.` });
    hexes.push(hex);
  }
  return hexes.length > 0 ? ok(hexes) : fail({ code: 'empty', message: 'Type a hex number, such as 0412.' });
}
