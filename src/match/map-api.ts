import type { Problem } from '../core/formats.ts';
import { fromProgram } from '../files/from-program.ts';
import { MAP_TYPE } from '../files/map-type.ts';
import { quote } from '../files/read-failure.ts';
import { MAPS } from '../files/versions.ts';
import { distance as stepsBetween, parseHex, type Hex } from '../hex/coords.ts';
import type { HexMap } from '../hex/map.ts';

const maps = fromProgram(MAPS, 'map', MAP_TYPE);

export const mapProblems = (map: HexMap): Problem[] => maps.problems(map);
export const writeMap = (map: HexMap): string => maps.write(map);

function hexArgument(value: Hex): Hex {
  const hex = parseHex(value);
  if (hex) return hex;
  throw new RangeError(`A hex is a number such as "0412", not ${quote(value)}.`);
}

export const distance = (from: Hex, to: Hex): number => stepsBetween(hexArgument(from), hexArgument(to));
