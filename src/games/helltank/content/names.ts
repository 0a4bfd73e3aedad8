import type { CombatColumn, CombatRow, MobilityClass } from '../rules/ruleset.ts';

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
