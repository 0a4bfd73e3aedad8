import { capital } from '../../../../core/text.ts';
import { plainOptions, type Options } from '../../../../ui/editor/fields/options.ts';
import {
  PERIODS,
  UNIT_TYPES,
  type Period,
  type Ruleset,
  type UnitType,
  type WeaponKind,
} from '../../rules/ruleset.ts';
import { EDGES, type Edge, type Region } from '../../rules/scenario.ts';

export const PERIOD_OPTIONS: Options<Period> = plainOptions(PERIODS);

export const EDGE_OPTIONS: Options<Edge> = EDGES.map((edge) => [edge, capital(edge)]);

export const REGION_OPTIONS: Options<Region> = [
  ['anywhere', 'Either side of the canal'],
  ['northeast', 'Northeast of the canal'],
  ['southwest', 'West of the canal'],
];

export const typeOptions = ({ units }: Ruleset): Options<UnitType> =>
  UNIT_TYPES.map((type) => [type, units[type].name]);

/** Each kind once, in this order. */
export const weaponOptions = ({ weapons }: Ruleset, kinds: readonly WeaponKind[]): Options<WeaponKind> =>
  [...new Set(kinds)].map((kind) => [kind, weapons[kind].name]);
