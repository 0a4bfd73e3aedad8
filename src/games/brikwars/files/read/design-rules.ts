import { ReadFailure } from '../../../../files/read-failure.ts';
import {
  code,
  each,
  list,
  nullable,
  optional,
  struct,
  type Fields,
  type Schema,
} from '../../../../files/schema.ts';
import { flag, name, number } from '../../../../files/values.ts';
import { DESIGN_RULES } from '../../content/design-rules.ts';
import {
  EQUIPMENT,
  PROPULSION_KINDS,
  WEAPON_KINDS,
  WEAPONS,
  type BuildingRules,
  type ChassisSpec,
  type DesignRules,
  type EquipmentSpec,
  type PropulsionSpec,
  type TechLevel,
  type WeaponSpec,
} from '../../rules/ruleset.ts';
import { dice } from './design-values.ts';
import { trooperSpec } from './design.ts';

/** The fields of a section that holds only numbers and dice, as its standard form has them. */
function likeStandard<T extends object>(standard: T): Fields<T> {
  const fields = Object.entries(standard).map(([key, value]) => [
    key,
    typeof value === 'string' ? dice : number,
  ]);
  return Object.fromEntries(fields) as Fields<T>;
}

export const section = <T extends object>(standard: T): Schema<T> => struct<T>(likeStandard(standard));

/** Designs name a chart's lines by number, so a chart keeps its length. */
const chart =
  <T>(line: Schema<T>, standard: readonly T[]): Schema<readonly T[]> =>
  (value) => {
    const lines = list(line)(value);
    if (lines.length === standard.length) return lines;
    throw new ReadFailure('invalid', `This chart should have ${standard.length} lines, not ${lines.length}.`);
  };

const weapon = struct<WeaponSpec>({
  kind: code(WEAPON_KINDS),
  ...each(['mk', 'cost', 'range', 'usage', 'penalty', 'size', 'breaksOver'], number),
  damage: dice,
  ...each(['twoHanded', 'thrown', 'explosive'], flag),
});

const equipment = struct<EquipmentSpec>({
  cost: number,
  ...each(
    ['most', 'hands', 'shield', 'penalty', 'relief', 'moveTimes', 'closeCombat', 'toBeHit', 'range', 'usage'],
    optional(number),
  ),
  ...each(['armor', 'skill', 'damage'], optional(dice)),
});

const chassis = struct<ChassisSpec>({
  name,
  ...each(['area', 'speed', 'mounts', 'runway'], number),
  armor: dice,
});

const rating = struct<BuildingRules['ratings'][number]>({ name, armor: dice, times: number });

const techLevel = struct<TechLevel>({
  ...each(['size', 'power'], nullable(number)),
  armor: nullable(dice),
  sizePerPower: number,
});

const propulsion = struct<PropulsionSpec>({
  ...each(['costPerPower', 'baseCost', 'brixPerPoint', 'cargoPerPower', 'turnsToFullSpeed'], number),
  class: struct<PropulsionSpec['class']>({ ...each(['less', 'per', 'least'], number), byStories: flag }),
  turnsInPlace: flag,
});

/** The construction part of a ruleset. Its ranges are in `DESIGN_RULE_FIELDS`. */
export const designRulesFields: Fields<DesignRules> = {
  spaceMan: trooperSpec,
  hands: number,
  squad: section(DESIGN_RULES.squad),
  weapons: struct<DesignRules['weapons']>(each(WEAPONS, weapon)),
  equipment: struct<DesignRules['equipment']>(each(EQUIPMENT, equipment)),
  mounting: section(DESIGN_RULES.mounting),
  shooting: section(DESIGN_RULES.shooting),
  chassis: struct<DesignRules['chassis']>(
    each(['ground', 'flyer'], chart(chassis, DESIGN_RULES.chassis.ground)),
  ),
  vehicle: section(DESIGN_RULES.vehicle),
  building: struct<BuildingRules>({
    ...likeStandard(DESIGN_RULES.building),
    ratings: chart(rating, DESIGN_RULES.building.ratings),
  }),
  techLevels: chart(techLevel, DESIGN_RULES.techLevels),
  propulsion: struct<DesignRules['propulsion']>(each(PROPULSION_KINDS, propulsion)),
  robot: section(DESIGN_RULES.robot),
};
