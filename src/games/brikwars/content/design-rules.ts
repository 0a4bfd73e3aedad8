import { frozen } from '../../../core/frozen.ts';
import type { DesignRules, PropulsionSpec } from '../rules/ruleset.ts';
import { EQUIPMENT_TABLE, WEAPON_TABLE } from './armoury.ts';

const ON_LAND: PropulsionSpec['class'] = { less: 0, per: 5, byStories: true, least: 1 };
const AFLOAT: PropulsionSpec['class'] = { less: 8, per: 1, byStories: false, least: 4 };
const ALOFT: PropulsionSpec['class'] = { less: 0, per: 4, byStories: false, least: 1 };

/** The standard numbers of construction. */
// prettier-ignore
export const DESIGN_RULES: DesignRules = frozen({
  spaceMan: { move: 5, armor: '5', skill: '1d6', cost: 5 },
  hands: 2,
  squad: { least: 3, most: 5 },
  weapons: WEAPON_TABLE,
  equipment: EQUIPMENT_TABLE,
  mounting: { turretCost: 10, hingeCost: 10, hingeRange: 6, lengthShare: 0.75 },
  shooting: { cover: -1, flyer: -1, building: 3, partLoses: '2d10', partKeeps: '1d10' },
  chassis: {
    ground: [
      { name: 'One-Piece', area: 10, speed: 16, mounts: 0, armor: '1d10+4', runway: 0 },
      { name: 'Small', area: 30, speed: 14, mounts: 0, armor: '2d10+4', runway: 0 },
      { name: 'Medium', area: 110, speed: 12, mounts: 2, armor: '3d10+4', runway: 0 },
      { name: 'Large', area: 225, speed: 10, mounts: 4, armor: '4d10+4', runway: 0 },
    ],
    flyer: [
      { name: 'One-Piece', area: 10, speed: 22, mounts: 0, armor: '1d6+2', runway: 6 },
      { name: 'Small', area: 30, speed: 20, mounts: 0, armor: '1d10+2', runway: 12 },
      { name: 'Medium', area: 90, speed: 18, mounts: 0, armor: '2d10+2', runway: 24 },
      { name: 'Large', area: 200, speed: 16, mounts: 0, armor: '3d10+2', runway: 36 },
    ],
  },
  vehicle: {
    areaPerPoint: 10, flyerCostPerClass: 5, hoverCostPerClass: 10,
    leastMove: 4, leastFlyerMove: 10,
    flyerWeapons: 3, flyerMk: 3, onePieceWeapons: 2, onePieceMk: 2, sameTrooperWeapons: 4,
    mostRiders: 10, leastRiderClass: 3, ridersPerPenalty: 5, riderPenalty: 3,
    leastModificationCost: 5,
  },
  building: {
    costPerInch: 10,
    wallInchesPerPoint: 5,
    ratings: [
      { name: 'Wood', armor: '1d10', times: 1 },
      { name: 'Plastic', armor: '2d10', times: 2 },
      { name: 'Concrete', armor: '3d10', times: 4 },
      { name: 'Goodcrete', armor: '4d10', times: 8 },
      { name: 'Strongcrete', armor: '5d10', times: 12 },
    ],
    doorCost: 5, computerCost: 5, tripwireCost: 5,
    vehicleWeaponCost: 12, trooperWeaponCost: 5,
    leastFeatureCost: 10,
  },
  techLevels: [
    { size: 0, armor: '0', power: 0, sizePerPower: 0 },
    { size: 10, armor: '1d10+4', power: 0, sizePerPower: 0 },
    { size: 200, armor: '3d10+4', power: 10, sizePerPower: 0 },
    { size: 600, armor: '4d10+4', power: 15, sizePerPower: 3 },
    { size: 1000, armor: '5d10+4', power: 20, sizePerPower: 2 },
    { size: 2000, armor: '6d10+4', power: 30, sizePerPower: 1 },
    { size: 5000, armor: '7d10+4', power: 40, sizePerPower: 0.5 },
    { size: null, armor: null, power: null, sizePerPower: 0 },
  ],
  propulsion: {
    ground: { costPerPower: 0.25, baseCost: 0, brixPerPoint: 2, cargoPerPower: 1, turnsToFullSpeed: 2, class: ON_LAND, turnsInPlace: false },
    treaded: { costPerPower: 0.5, baseCost: 0, brixPerPoint: 2, cargoPerPower: 1, turnsToFullSpeed: 3, class: ON_LAND, turnsInPlace: true },
    boat: { costPerPower: 0.5, baseCost: 0, brixPerPoint: 0, cargoPerPower: 2, turnsToFullSpeed: 4, class: AFLOAT, turnsInPlace: false },
    train: { costPerPower: 0.5, baseCost: 0, brixPerPoint: 0, cargoPerPower: 2, turnsToFullSpeed: 4, class: AFLOAT, turnsInPlace: false },
    submarine: { costPerPower: 0.5, baseCost: 0, brixPerPoint: 0, cargoPerPower: 1, turnsToFullSpeed: 4, class: AFLOAT, turnsInPlace: false },
    flyer: { costPerPower: 2, baseCost: 3, brixPerPoint: 0, cargoPerPower: 0.5, turnsToFullSpeed: 2, class: ALOFT, turnsInPlace: false },
    hover: { costPerPower: 2, baseCost: 10, brixPerPoint: 0, cargoPerPower: 0.5, turnsToFullSpeed: 2, class: ALOFT, turnsInPlace: true },
  },
  robot: {
    leastSize: 10, leastArmor: 10,
    torsoDivisor: 20, massDivisor: 100, speedFactor: 400,
    rowerCost: 1, jetCost: 2, jetShare: 0.5, thrust: 5,
    rigidLimbCost: 1, flexibleLimbCost: 2, dotsPerPoint: 5, brixPerPoint: 4, dotsPerBrik: 1.2, dotsPerInch: 3, limbPowerCost: 1,
    footCost: 1, handPowerCost: 1, handPenalty: 1, platingPerPoint: 2, blowDamage: '1d6',
    powerPerMk: 2, trooperWeaponPower: 1,
    brainDie: '1d6', brainDieCost: 3,
  },
});
