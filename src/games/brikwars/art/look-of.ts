import { WEAPON_TABLE } from '../content/armoury.ts';
import type {
  BuildingDesign,
  Design,
  Limb,
  MountedWeapon,
  RobotDesign,
  VehicleDesign,
} from '../rules/design/design.ts';
import { diceOf, meanOf } from '../rules/dice.ts';
import type { EquipmentName, WeaponKind, WeaponName } from '../rules/ruleset.ts';
import type { BuildingLook, Family, Gear, LimbLook, Look, MachineLook, WeaponLook } from './look.ts';

/** What has happened to a model in battle, as far as a picture can show it. */
export interface Damage {
  /** Places in the design's `limbs`. */
  readonly lostLimbs?: readonly number[];
  readonly limpLimbs?: readonly number[];
  /** Places in the `weapons` of its stats: the torso's, and then each limb's. */
  readonly lostWeapons?: readonly number[];
  readonly smoking?: boolean;
  /** Its wheels, treads, wings or fans are gone. */
  readonly immobile?: boolean;
  /** It has fallen or been turned over. */
  readonly down?: boolean;
  readonly wrecked?: boolean;
}

const FAMILIES: Readonly<Record<WeaponKind, Family>> = {
  gun: 'gun',
  grenade: 'grenade',
  timeBomb: 'grenade',
  close: 'blade',
  lance: 'spear',
  missile: 'missile',
  laser: 'laser',
  ballistic: 'cannon',
  bomb: 'bomb',
  massDriver: 'driver',
};

const ODD_ONES: Readonly<Partial<Record<WeaponName, Family>>> = {
  'Energy Club': 'energy',
  'Energy Staff': 'energy',
  Club: 'club',
  Hatchet: 'axe',
  Pickaxe: 'axe',
  Battleaxe: 'axe',
  Halberd: 'axe',
  Spear: 'spear',
  Bow: 'bow',
  Crossbow: 'bow',
};

const GEAR: Readonly<Partial<Record<EquipmentName, Gear>>> = {
  CB: 'radio',
  'Brain Control Device': 'radio',
  'RoboHack Tool': 'radio',
  'Normal Shield': 'shield',
  'Large Shield': 'bigShield',
  'Energy Shield': 'energyShield',
  'Body Armor': 'armor',
  'Jet Pack': 'pack',
  'Visored Helmet': 'visor',
  'Powered Epaulets': 'epaulets',
  Cape: 'cape',
};

/** More than this many of a list would only hide each other. */
const MOST_DRAWN = { weapons: 8, limbs: 12, onALimb: 2 };

/** `first` is the place of this list's first weapon among all the model's. */
function weaponLooks(weapons: readonly MountedWeapon[] = [], damage: Damage, first = 0): WeaponLook[] {
  return weapons
    .filter(({ weapon }, n) => weapon !== 'Fist' && !damage.lostWeapons?.includes(first + n))
    .slice(0, MOST_DRAWN.weapons)
    .map(({ weapon, turret, sharesTurret, hinge = false, facing = 0 }) => {
      const { kind, mk, cost } = WEAPON_TABLE[weapon];
      const [family, size] = [ODD_ONES[weapon] ?? FAMILIES[kind], mk || Math.ceil(cost / 2)];
      return { family, size, turret: !!(turret || sharesTurret), hinge, facing };
    });
}

function limbLooks({ limbs = [], weapons = [] }: RobotDesign, damage: Damage): LimbLook[] {
  let next = weapons.length;
  return limbs.slice(0, MOST_DRAWN.limbs).map((limb: Limb, n) => {
    const first = next;
    next += limb.weapons?.length ?? 0;
    return {
      length: limb.length,
      power: limb.power,
      flexible: !!limb.flexible,
      foot: !!limb.foot,
      hand: !!limb.hand,
      plated: !!limb.plating,
      state: damage.lostLimbs?.includes(n) ? 'lost' : damage.limpLimbs?.includes(n) ? 'limp' : 'sound',
      weapons: weaponLooks(limb.weapons, damage, first).slice(0, MOST_DRAWN.onALimb),
    };
  });
}

function robotLook(robot: RobotDesign, damage: Damage): MachineLook {
  const { torso, propulsion = [], brains = [] } = robot;
  const [length, stories] = [Math.max(1, torso.length), Math.max(1, Math.round(torso.stories))];
  return {
    kind: 'robot',
    length,
    width: torso.size / stories / length,
    stories,
    armor: meanOf(diceOf(torso.armor)),
    power: torso.power,
    systems: damage.immobile ? [] : propulsion.map(({ kind, height = 0 }) => ({ kind, height })),
    jumpJets: robot.jumpJets ?? 0,
    limbs: limbLooks(robot, damage),
    weapons: weaponLooks(robot.weapons, damage),
    brains: brains.map(({ skill }) => diceOf(skill).faces.length),
    cockpit: !!robot.pilot || !brains.some(({ drives }) => drives),
    riders: 0,
    extras: robot.modifications?.length ?? 0,
    smoking: !!damage.smoking,
  };
}

function vehicleLook(vehicle: VehicleDesign, damage: Damage): MachineLook {
  const area = Math.max(8, vehicle.onePiece ? 0 : (vehicle.area ?? 0));
  const length = vehicle.onePiece ? 4 : Math.max(1, vehicle.length ?? Math.sqrt(area));
  const tracked = vehicle.chassis === 'ground' && area > 110;
  return {
    kind: 'vehicle',
    length,
    // A chassis is drawn narrower than it is, since its wheels or wings add to the width.
    width: (area / length) * 0.7,
    stories: 1,
    armor: vehicle.chassis === 'ground' && area > 30 ? 20 : 10,
    power: Math.sqrt(area) / 2,
    systems: damage.immobile
      ? []
      : [{ kind: tracked ? 'treaded' : vehicle.chassis, height: Math.sqrt(area) / 3 }],
    jumpJets: 0,
    limbs: [],
    weapons: weaponLooks(vehicle.weapons, damage),
    brains: [],
    cockpit: true,
    riders: vehicle.riders ?? 0,
    extras: vehicle.modifications?.length ?? 0,
    smoking: !!damage.smoking,
  };
}

function buildingLook(building: BuildingDesign, damage: Damage): BuildingLook {
  const floors = (building.floors ?? []).map(({ span }) => Math.max(0, span));
  return {
    kind: 'building',
    floors,
    walls: building.walls ?? [],
    rating: building.rating,
    doors: 1 + (building.extraDoors ?? 0),
    computers: floors.length > 0 ? 1 + (building.backupComputers ?? 0) : 0,
    extras: building.features?.length ?? 0,
    weapons: weaponLooks(building.weapons, damage),
    smoking: !!damage.smoking,
  };
}

export function lookOf(design: Design, damage: Damage = {}): Look {
  switch (design.kind) {
    case 'robot':
      return robotLook(design, damage);
    case 'vehicle':
      return vehicleLook(design, damage);
    case 'building':
      return buildingLook(design, damage);
    case 'trooper':
      return {
        kind: 'trooper',
        weapons: weaponLooks(design.weapons, damage),
        gear: [...new Set(design.equipment?.flatMap((name) => GEAR[name] ?? []))],
      };
  }
}
