import { DESIGN_RULES } from '../../../../src/games/brikwars/content/design-rules.ts';
import type {
  BuildingDesign,
  Design,
  MountedWeapon,
  RobotDesign,
  Torso,
  TrooperDesign,
  VehicleDesign,
} from '../../../../src/games/brikwars/rules/design/design.ts';
import { statsOf } from '../../../../src/games/brikwars/rules/design/stats.ts';
import type { WeaponName } from '../../../../src/games/brikwars/rules/ruleset.ts';

const head = { format: 'brikwars/design', version: 1, name: 'Test' } as const;

/** Armor 20, Mass 10, and a speed of 0.4 × Power². */
export const robot = (more: Partial<RobotDesign> = {}, torso: Partial<Torso> = {}): RobotDesign => ({
  ...head,
  kind: 'robot',
  techLevel: 5,
  torso: { size: 50, length: 10, stories: 1, armor: '2d10+9', power: 7, ...torso },
  propulsion: [{ kind: 'ground', power: Math.min(7, torso.power ?? 7) }],
  ...more,
});

export const vehicle = (more: Partial<VehicleDesign> = {}): VehicleDesign => ({
  ...head,
  kind: 'vehicle',
  chassis: 'ground',
  area: 90,
  length: 18,
  ...more,
});

export const trooper = (more: Partial<TrooperDesign> = {}): TrooperDesign => ({
  ...head,
  kind: 'trooper',
  base: 'SpaceMan',
  ...more,
});

export const building = (more: Partial<BuildingDesign> = {}): BuildingDesign => ({
  ...head,
  kind: 'building',
  rating: 1,
  floors: [{ span: 4 }],
  ...more,
});

export const arms = (...names: WeaponName[]): { weapons: MountedWeapon[] } => ({
  weapons: names.map((weapon) => ({ weapon })),
});

export const stats = <D extends Design>(design: D) => statsOf(design, DESIGN_RULES);

export const billOf = (design: Design) =>
  Object.fromEntries(stats(design).bill.map(({ label, value }) => [label, value]));
