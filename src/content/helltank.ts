import type { HexMap } from '../hex/map.ts';
import { frozen } from '../engine/frozen.ts';
import map from './helltank.map.json' with { type: 'json' };

/** Our reconstruction of the Helltank map. A test puts its file through the map reader. */
export const HELLTANK: HexMap = frozen(map as unknown as HexMap);
