import { whole, type Field, type Range } from '../../../core/fields.ts';
import type { Origin } from '../rules/ruleset.ts';

const COST = whole(0, 9999);
const SMALL = whole(0, 99);
const INCHES = whole(0, 999);
const SIGNED = whole(-99, 99);
const DIVISOR = whole(1, 9999);
const AREA = whole(0, 999_999);
const FACTOR: Range = { min: 0, max: 99, whole: false };
const SHARE: Range = { min: 0.01, max: 99, whole: false };

/** A roll has no range. */
type Row = readonly [key: string, label: string, range: Range | null, rule: string, origin?: Origin];

export const under = (root: string, rows: readonly Row[]): Field[] =>
  rows.map(([key, label, range, rule, origin = 'B']) => ({
    path: `ruleset.${root}${key}`,
    label,
    ...(range && { range }),
    origin,
    rule,
  }));

/** Every number of construction, by its path in a scenario. */
export const DESIGN_RULE_FIELDS: readonly Field[] = [
  ...under('', [
    ['spaceMan.move', 'A SpaceMan’s move', SMALL, '2'],
    ['spaceMan.cost', 'A SpaceMan’s cost', COST, '2'],
    ['spaceMan.closeCombat', 'A SpaceMan’s close combat bonus', SIGNED, '4.2'],
    ['spaceMan.armor', 'A SpaceMan’s Armor', null, '2'],
    ['spaceMan.skill', 'A SpaceMan’s Skill', null, '2'],
    ['hands', 'A trooper’s hands', SMALL, '3.1'],
    ['squad.least', 'The smallest squad', SMALL, '2'],
    ['squad.most', 'The largest squad', SMALL, '2'],
  ]),
  ...under('weapons.*', [
    ['.mk', 'The $1’s Mk', SMALL, '7.4'],
    ['.cost', 'The $1’s cost', COST, '3.1'],
    ['.range', 'The $1’s range', INCHES, '3.1'],
    ['.usage', 'The $1’s Usage Rating', SMALL, '3.1'],
    ['.penalty', 'The $1’s move penalty', SMALL, '3.1'],
    ['.size', 'The $1’s length', INCHES, '7.4'],
    ['.breaksOver', 'The damage that breaks the $1', INCHES, '3.1'],
    ['', 'The $1', null, '3.1'],
  ]),
  ...under('equipment.*', [
    ['.cost', 'The cost of $1', whole(-99, 9999), '3.2'],
    ['.hands', 'The hands that $1 takes', SMALL, '3.2', 'J'],
    ['.moveTimes', 'What $1 multiplies the move by', whole(1, 9), '3.2'],
    ['.most', 'The most of $1 on one model', SMALL, '3.2', 'J'],
    ['.*', 'The $2 figure of $1', SIGNED, '3.2'],
  ]),
  ...under('mounting.', [
    ['turretCost', 'A turret’s cost', COST, '7.4.2'],
    ['hingeCost', 'A hinge’s cost', COST, '7.4.2'],
    ['hingeRange', 'The range that a hinge adds', SMALL, '7.4.2'],
    ['lengthShare', 'The part of a weapon’s length that its carrier needs', FACTOR, '7.1.1'],
  ]),
  ...under('shooting.', [
    ['cover', 'The modifier for cover', SIGNED, '4.1'],
    ['flyer', 'The modifier for a flyer', SIGNED, '7.1.1'],
    ['building', 'The modifier for a whole building', SIGNED, '8.2'],
    ['partLoses', 'The Armor that a building’s part loses', null, '8.2'],
    ['partKeeps', 'The least Armor of a building’s part', null, '8.2'],
  ]),
  ...under('chassis.*.*', [
    ['.area', 'The largest area of $1 Class $2', AREA, '7.1', 'J'],
    ['.speed', 'The speed of $1 Class $2', SMALL, '7.1'],
    ['.mounts', 'The mounts of $1 Class $2', SMALL, '7.1'],
    ['.runway', 'The runway of $1 Class $2', SMALL, '7.1.1'],
    ['', 'The $1 Class $2', null, '7.1'],
  ]),
  ...under('vehicle.', [
    ['areaPerPoint', 'The area that a point buys', DIVISOR, '7.1.1'],
    ['flyerCostPerClass', 'A Flyer’s cost for each Class', COST, '7.1.1'],
    ['hoverCostPerClass', 'A hover’s cost for each Class', COST, '7.1.1'],
    ['leastMove', 'A vehicle’s least move', SMALL, '7.1.1'],
    ['leastFlyerMove', 'A Flyer’s least move', SMALL, '7.1.1'],
    ['flyerWeapons', 'The most weapons on a Flyer', SMALL, '7.1', 'J'],
    ['flyerMk', 'The largest Mk on a Flyer', SMALL, '7.1'],
    ['onePieceWeapons', 'The most weapons on a one-piece vehicle', SMALL, '7.1.1'],
    ['onePieceMk', 'The largest Mk on a one-piece vehicle', SMALL, '7.1.1'],
    ['sameTrooperWeapons', 'The most of one trooper’s weapon on a vehicle', SMALL, '3.1'],
    ['mostRiders', 'The most riders', SMALL, '7.1.2'],
    ['leastRiderClass', 'The least Class that carries riders', SMALL, '7.1.2'],
    ['ridersPerPenalty', 'The riders to each penalty', DIVISOR, '7.1.2'],
    ['riderPenalty', 'The penalty for riders', SMALL, '7.1.2'],
    ['leastModificationCost', 'The least cost of a modification', COST, '7.1.1'],
  ]),
  ...under('building.', [
    ['costPerInch', 'A floor’s cost for each inch', COST, '8.1'],
    ['wallInchesPerPoint', 'The inches of wall that a point buys', DIVISOR, '8.1'],
    ['ratings.*.times', 'The multiplier of rating $1', SMALL, '8.1'],
    ['ratings', 'The Armor ratings', null, '8.1'],
    ['doorCost', 'An extra door’s cost', COST, '8.1'],
    ['computerCost', 'A backup computer’s cost', COST, '8.1'],
    ['tripwireCost', 'A tripwire’s cost', COST, '7.1.1'],
    ['vehicleWeaponCost', 'The cost of building in a vehicle’s weapon', COST, '8.1'],
    ['trooperWeaponCost', 'The cost of building in a trooper’s weapon', COST, '3.1'],
    ['leastFeatureCost', 'The least cost of a feature', COST, '8.1'],
  ]),
  ...under('techLevels.*', [
    ['.size', 'A Tech Level’s largest Size', AREA, 'RV.1'],
    ['.power', 'A Tech Level’s most Power', INCHES, 'RV.1'],
    ['.sizePerPower', 'A Tech Level’s Size for each Power squared', FACTOR, 'RV.1'],
    ['', 'A Tech Level', null, 'RV.1'],
  ]),
  ...under('propulsion.*', [
    ['.costPerPower', 'The cost of $1 Power', FACTOR, 'RV.2.1'],
    ['.baseCost', 'The base cost of $1 propulsion', COST, 'RV.2.1'],
    ['.brixPerPoint', 'The Brix of $1 height that cost a point', SMALL, 'RV.2.1'],
    ['.cargoPerPower', 'The Cargo Capacity of $1 Power', FACTOR, 'RV.2.1'],
    ['.turnsToFullSpeed', 'The turns to full $1 speed', DIVISOR, 'RV.2.1'],
    ['.class.less', 'The Armor left out of the $1 Class', SMALL, 'RV.2.1'],
    ['.class.per', 'The Armor to each $1 Class', DIVISOR, 'RV.2.1'],
    ['.class.least', 'The least $1 Class', SMALL, 'RV.2.1'],
    ['', 'The $1 propulsion', null, 'RV.2.1'],
  ]),
  ...under('robot.', [
    ['leastSize', 'The least Size', DIVISOR, 'RV.1'],
    ['leastArmor', 'The least Armor', SMALL, 'RV.1'],
    ['torsoDivisor', 'The divisor of a torso’s cost', DIVISOR, 'RV.1'],
    ['massDivisor', 'The divisor of Mass', DIVISOR, 'RV.1'],
    ['speedFactor', 'The factor of speed', DIVISOR, 'RV.1'],
    ['rowerCost', 'A rower’s cost', COST, 'RV.2.1'],
    ['jetCost', 'The cost of jump jet Power', COST, 'RV.2.2'],
    ['jetShare', 'The part of the engine’s Power that jets may draw', SHARE, 'RV.2.2'],
    ['thrust', 'The inches that one Power gives one Blok', SMALL, 'RV.2.2'],
    ['rigidLimbCost', 'A rigid limb’s cost', COST, 'RV.3.1'],
    ['flexibleLimbCost', 'A flexible limb’s cost', COST, 'RV.3.1'],
    ['dotsPerPoint', 'The dots of limb that a point buys', DIVISOR, 'RV.3.1'],
    ['brixPerPoint', 'The Brix of limb that a point buys', DIVISOR, 'RV.3.1'],
    ['dotsPerBrik', 'A Brik’s height in dots', SHARE, '7.2', 'J'],
    ['dotsPerInch', 'The dots to an inch', DIVISOR, '2'],
    ['limbPowerCost', 'The cost of a limb’s Power', COST, 'RV.3.1'],
    ['footCost', 'A foot’s cost', COST, 'RV.3.2'],
    ['handPowerCost', 'The cost of a hand’s Power', COST, 'RV.3.2'],
    ['handPenalty', 'A hand’s move penalty', SMALL, 'RV.3.2'],
    ['platingPerPoint', 'The plating that a point buys', DIVISOR, 'RV.3.2'],
    ['blowDamage', 'A blow’s damage for each Power', null, 'RV.3.2'],
    ['powerPerMk', 'The Power that each Mk of a weapon needs', SMALL, 'RV.3.2', 'X'],
    ['trooperWeaponPower', 'The Power that a trooper’s weapon needs', SMALL, 'RV.3.2', 'X'],
    ['brainDie', 'A Brain’s die', null, 'RV.4.1'],
    ['brainDieCost', 'The cost of a Brain’s die', COST, 'RV.4.1'],
  ]),
];
