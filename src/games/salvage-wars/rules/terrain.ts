import { refuse, type Refusal } from '../../../core/result.ts';
import type { Hex } from '../../../hex/coords.ts';
import { gridOf, type Cell } from '../../../hex/grid.ts';
import type { PublicState } from './state.ts';

/** The map's cell of this number, or why there is none. */
export function onMap(state: PublicState, hex: Hex): Cell | Refusal {
  return (
    gridOf(state.scenario.map).byHex.get(hex) ?? refuse('off-map', '1.2', `Hex ${hex} is not on the map.`)
  );
}
