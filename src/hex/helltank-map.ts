import { frozen } from '../core/frozen.ts';
import map from './helltank.map.json' with { type: 'json' };
import type { HexMap } from './map.ts';

/** Our reconstruction of the Helltank map. A test puts its file through the map reader. */
export const HELLTANK_MAP: HexMap = frozen(map as unknown as HexMap);
