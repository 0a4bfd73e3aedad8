import { rulesetReader, type RulesetReader } from '../../../../files/read-ruleset.ts';
import { code, each, list, nullable, struct } from '../../../../files/schema.ts';
import { number, text } from '../../../../files/values.ts';
import { STANDARD_RULESET } from '../../content/standard-ruleset.ts';
import {
  COMBAT_COLUMNS,
  COMBAT_ROWS,
  MOBILITY_CLASSES,
  PERIODS,
  ROUNDS,
  UNIT_TYPES,
  WEAPON_KINDS,
  type Availability,
  type DieModifiers,
  type HelltankSpec,
  type Ruleset,
  type TerrainCosts,
  type UnitSpec,
  type WeaponSpec,
} from '../../rules/ruleset.ts';
import { FAMILY } from '../family.ts';
import { period, weaponKind } from './values.ts';

const numberOrNone = nullable(number);
const availability = each(['from', 'until'], period);

const unit = struct<UnitSpec>({
  name: text,
  mobility: code(MOBILITY_CLASSES),
  sma: number,
  ema: numberOrNone,
  mounts: number,
  weapons: list(weaponKind),
  costs: struct<UnitSpec['costs']>(each(PERIODS, numberOrNone)),
  counters: number,
});

const terrainCosts = struct<TerrainCosts>(
  each(['clear', 'woods', 'town', 'canal', 'slope', 'cliffUp', 'cliffDown', 'highwayHexes'], numberOrNone),
);

export const readRuleset: RulesetReader<Ruleset> = rulesetReader(FAMILY, STANDARD_RULESET, {
  units: struct<Ruleset['units']>(each(UNIT_TYPES, unit)),
  weapons: struct<Ruleset['weapons']>(
    each(WEAPON_KINDS, struct<WeaponSpec>({ name: text, range: number, ...availability })),
  ),
  rounds: struct<Ruleset['rounds']>(each(ROUNDS, struct<Availability>(availability))),
  ...each(['sleeperRange', 'quakeRadius'], number),
  terrain: struct<Ruleset['terrain']>(each(MOBILITY_CLASSES, terrainCosts)),
  combat: struct<Ruleset['combat']>(
    each(COMBAT_ROWS, struct<Ruleset['combat']['tank']>(each(COMBAT_COLUMNS, numberOrNone))),
  ),
  modifiers: struct<DieModifiers>({
    ...each(['woods', 'town'], struct<DieModifiers['woods']>(each(MOBILITY_CLASSES, number))),
    ...each(['evading', 'streetFight', 'canal', 'sameHex'], number),
  }),
  helltank: struct<HelltankSpec>({
    destroyedAt: number,
    hits: list(struct<HelltankSpec['hits'][number]>({ range: number, points: list(number) })),
    ...each(['gunPoints', 'missilePoints', 'disableOn', 'criticalOn', 'forceCannons'], number),
  }),
  victory: struct<Ruleset['victory']>(
    each(['damagePerPoint', 'disabledWeapon', 'marginal', 'clear', 'decisive'], number),
  ),
  depot: struct<Ruleset['depot']>(each(['disabled', 'damage', 'allowance'], list(number))),
});
