import type { CombatColumn, CombatRow, MobilityClass, TerrainCosts } from '../rules/ruleset.ts';

/** The headings of the tables, in the rulebook and the editor. */
export const ROW_NAMES: Readonly<Record<CombatRow, string>> = {
  tank: 'Tank weapon',
  raider: 'Raider',
  infantry: 'IFV, Hover, Hawk',
  gun: 'Gun',
  pgm: 'PGM, EMF, Sleeper',
  quake: 'Quake',
  helicopter: 'Helicopter weapon',
  flak: 'Flak',
  laser: 'Laser',
  force: 'Force Cannon',
};

export const COLUMN_NAMES: Readonly<Record<CombatColumn, string>> = {
  tank: 'Tank, MTT',
  light: 'Raider, IFV',
  hover: 'Hover',
  hawk: 'Hawk Team',
  support: 'Gun, Launcher, ADP',
  helicopter: 'Helicopter',
  cruiser: 'Air Cruiser',
  helltank: 'Helltank',
};

export const CLASS_NAMES: Readonly<Record<MobilityClass, string>> = {
  T: 'Tracked',
  H: 'Hovercraft',
  J: 'Jetpack',
  A: 'Air',
};

export const TERRAIN_NAMES: Readonly<Record<keyof TerrainCosts, string>> = {
  clear: 'Clear',
  woods: 'Woods',
  town: 'Town',
  canal: 'Canal',
  slope: 'Up a slope',
  cliffUp: 'Up a cliff',
  cliffDown: 'Down a cliff',
  highwayHexes: 'Along a highway',
};

/** By the modified roll. */
export const HIT_COLUMNS: readonly string[] = ['0 or less', '1', '2', '3', '4'];
