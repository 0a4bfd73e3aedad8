import { sameData } from '../core/same-data.ts';
import type { Hex } from '../hex/coords.ts';
import { HELLTANK_MAP } from '../hex/helltank-map.ts';
import type { HexMap } from '../hex/map.ts';
import { builtIn, overlay } from './inherit.ts';
import { ReadFailure } from './read-failure.ts';
import { fieldOf, list, readWith, scalar, struct, table } from './schema.ts';
import { hex, numberOf, text } from './values.ts';
import { heading, MAPS, migrated, titleFor } from './versions.ts';

const hexes = list(hex);

function pair(value: unknown): readonly [Hex, Hex] {
  const [one, other, extra] = hexes(value);
  if (one && other && !extra) return [one, other];
  throw new ReadFailure('invalid', 'This should be two hexes, such as ["1202", "1303"].');
}

const level = scalar('an elevation, such as "1"', (value) => numberOf(value)?.toString());

const schema = struct<HexMap>({
  ...heading<HexMap>(MAPS, 'map'),
  id: text,
  name: text,
  rows: list(pair),
  terrain: struct<HexMap['terrain']>({ woods: hexes, town: hexes, canal: hexes }),
  elevation: table(level, hexes),
  cliffs: list(pair),
  roads: list(hexes),
  places: table(text, hexes),
});

const BARE = {
  terrain: { woods: [], town: [], canal: [] },
  elevation: {},
  cliffs: [],
  roads: [],
  places: {},
};

/** A built-in map's id, a whole map, or, with a `base` and no rows of its own, changes to that. */
export function readMap(given: unknown, base?: HexMap): HexMap {
  if (typeof given === 'string') return readWith(builtIn({ helltank: HELLTANK_MAP }), given);
  const data = migrated(MAPS, 'map', given);
  const inherited = base && fieldOf(data, 'rows') === undefined ? base : BARE;
  const map = readWith(schema, overlay({ ...inherited, ...titleFor(MAPS, 'map', data, 'Custom map') }, data));
  // Grids and pictures are cached by a map's identity.
  return sameData(map, HELLTANK_MAP) ? HELLTANK_MAP : map;
}
