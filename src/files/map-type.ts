import type { FileType } from '../core/formats.ts';
import { count } from '../core/text.ts';
import { gridOf } from '../hex/grid.ts';
import type { HexMap } from '../hex/map.ts';
import { isRuins } from '../hex/terrain.ts';
import { mapFaults, mapProblems } from './check-map.ts';
import { readMap } from './read-map.ts';
import { writeMap } from './write.ts';

function describe(map: HexMap): string[] {
  const { cells } = gridOf(map);
  const features = [
    count(map.roads.length, 'road'),
    count(map.cliffs.length, 'cliff'),
    count(Object.keys(map.places).length, 'place'),
  ];
  return [
    `${count(cells.length, 'hex', 'hexes')} in ${count(map.rows.length, 'row')}, ${cells.filter(isRuins).length} of them ruins`,
    features.join(', '),
  ];
}

/** Every game plays on the same maps. */
export const MAP_TYPE: FileType<HexMap> = {
  read: (data) => readMap(data),
  problems: mapProblems,
  draftErrors: mapFaults,
  write: writeMap,
  describe,
};
