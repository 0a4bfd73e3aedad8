import type { Cell } from '../../../hex/grid.ts';
import type { HexMap } from '../../../hex/map.ts';
import { UNIT_TYPES, type UnitType } from '../rules/pieces.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { PublicState } from '../rules/state.ts';

/** A cache starts again once it holds this many hex entries for one map: some tens of MB. */
const LIMIT = 1_000_000;

type Lookup<T> = (state: PublicState, type: UnitType, cell: Cell) => T;

/** Remembers, from game to game, a fact about a unit type in a hex. `make` is shown the map with no pieces on it. */
export function mapCache<T>(make: Lookup<T>, sizeOf: (fact: T) => number): Lookup<T> {
  const caches = new WeakMap<HexMap, { ruleset: Ruleset; size: number; facts: Map<number, T> }>();
  return (state, type, cell) => {
    const { map, ruleset } = state.scenario;
    let cache = caches.get(map);
    if (cache?.ruleset !== ruleset || cache.size > LIMIT)
      caches.set(map, (cache = { ruleset, size: 0, facts: new Map() }));
    const key = cell.index * UNIT_TYPES.length + UNIT_TYPES.indexOf(type);
    let fact = cache.facts.get(key);
    if (fact === undefined) {
      fact = make({ ...state, units: [], complexes: [] }, type, cell);
      cache.facts.set(key, fact);
      cache.size += sizeOf(fact);
    }
    return fact;
  };
}
