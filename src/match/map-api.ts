import type { Problem } from '../core/formats.ts';
import { fromProgram } from '../files/from-program.ts';
import { MAP_TYPE } from '../files/map-type.ts';
import { MAPS } from '../files/versions.ts';
import { distance as stepsBetween, type Hex } from '../hex/coords.ts';
import type { HexMap } from '../hex/map.ts';
import { hexArgument } from './arguments.ts';

const maps = fromProgram(MAPS, 'map', MAP_TYPE);

export const mapProblems = (map: HexMap): Problem[] => maps.problems(map);
export const writeMap = (map: HexMap): string => maps.write(map);

export const distance = (from: Hex, to: Hex): number => stepsBetween(hexArgument(from), hexArgument(to));
