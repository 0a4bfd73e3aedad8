import { code, type Schema } from '../../../../files/schema.ts';
import type { Mine } from '../../rules/pieces.ts';
import {
  PERIODS,
  UNIT_TYPES,
  WEAPON_KINDS,
  type Period,
  type UnitType,
  type WeaponKind,
} from '../../rules/ruleset.ts';
import { EDGES, REGIONS, type Edge, type Region } from '../../rules/scenario.ts';

export const period: Schema<Period> = code(PERIODS);
export const unitType: Schema<UnitType> = code(UNIT_TYPES);
export const weaponKind: Schema<WeaponKind> = code(WEAPON_KINDS);
export const mineRound: Schema<Mine['round']> = code(['emf', 'sleeper']);
export const edge: Schema<Edge> = code(EDGES);
export const region: Schema<Region> = code(REGIONS);
