export const PERIODS = ['A', 'B', 'C', 'D', 'E', 'F', 'G'] as const;
export type Period = (typeof PERIODS)[number];

export const UNIT_TYPES = [
  'tank',
  'raider',
  'ifv',
  'gun',
  'launcher',
  'adp',
  'helicopter',
  'hover',
  'mtt',
  'hawk',
  'cruiser',
  'helltank',
] as const;
export type UnitType = (typeof UNIT_TYPES)[number];

/** Tracked, hovercraft, jetpack and air. */
export const MOBILITY_CLASSES = ['T', 'H', 'J', 'A'] as const;
export type MobilityClass = (typeof MOBILITY_CLASSES)[number];

export const WEAPON_KINDS = [
  'tank',
  'raider',
  'ifv',
  'hover',
  'hawk',
  'gun',
  'launcher',
  'helicopter',
  'flak',
  'laser',
  'force',
] as const;
export type WeaponKind = (typeof WEAPON_KINDS)[number];

/** What a missile launcher can fire. */
export const ROUNDS = ['pgm', 'emf', 'sleeper', 'quake'] as const;
export type Round = (typeof ROUNDS)[number];

/** The rows of the Combat Results Table. Mines use `pgm`. */
export const COMBAT_ROWS = [
  'tank',
  'raider',
  'infantry',
  'gun',
  'pgm',
  'quake',
  'helicopter',
  'flak',
  'laser',
  'force',
] as const;
export type CombatRow = (typeof COMBAT_ROWS)[number];

/** Its columns. `light` is Raiders and IFVs, and `support` is Guns, launchers and ADPs. */
export const COMBAT_COLUMNS = [
  'tank',
  'light',
  'hover',
  'hawk',
  'support',
  'helicopter',
  'cruiser',
  'helltank',
] as const;
export type CombatColumn = (typeof COMBAT_COLUMNS)[number];

export interface UnitSpec {
  readonly name: string;
  readonly mobility: MobilityClass;
  /** The Standard and Evasive Movement Allowances. A unit with no EMA cannot evade. */
  readonly sma: number;
  readonly ema: number | null;
  /** How many weapons it carries, each one of `weapons`. Where there is a choice, it is secret until that weapon fires. */
  readonly mounts: number;
  readonly weapons: readonly WeaponKind[];
  /** In millions of dollars; null where it is not available. */
  readonly costs: Readonly<Record<Period, number | null>>;
  /** How many a side has. */
  readonly counters: number;
}

/** The first and last periods in which something can be had. */
export interface Availability {
  readonly from: Period;
  readonly until: Period;
}

export interface WeaponSpec extends Availability {
  readonly name: string;
  readonly range: number;
}

/** What one mobility class pays. Null is prohibited. */
export interface TerrainCosts {
  readonly clear: number | null;
  readonly woods: number | null;
  readonly town: number | null;
  readonly canal: number | null;
  /** Added for going up a slope, or up or down a cliff. */
  readonly slope: number | null;
  readonly cliffUp: number | null;
  readonly cliffDown: number | null;
  /** The highway hexes that one MP buys. Null for a class that pays for the other terrain. */
  readonly highwayHexes: number | null;
}

/** What is added to the die, so a higher number helps the target. */
export interface DieModifiers {
  /** For a target in woods or a town, by its class. */
  readonly woods: Readonly<Record<MobilityClass, number>>;
  readonly town: Readonly<Record<MobilityClass, number>>;
  readonly evading: number;
  /** Infantry fires within a town, at the same hex or the next. */
  readonly streetFight: number;
  /** A tracked target other than a Helltank is in the canal. */
  readonly canal: number;
  readonly sameHex: number;
}

export interface HelltankSpec {
  readonly destroyedAt: number;
  /** By rising range. A row serves up to its `range`, and the last serves all beyond. */
  readonly hits: readonly {
    readonly range: number;
    /** Damage Points for a modified roll of 0 or less, then 1, 2, 3 and 4. Only the first may be critical. */
    readonly points: readonly number[];
  }[];
  /** These always roll for a critical. */
  readonly gunPoints: number;
  readonly missilePoints: number;
  /** A Damage Point disables a weapon on this roll or less, and two dice destroy it on this total or less. */
  readonly disableOn: number;
  readonly criticalOn: number;
  readonly forceCannons: number;
}

/** Every number and table of the rules. */
export interface Ruleset {
  readonly format: 'helltank/ruleset';
  readonly version: 1;
  readonly id: string;
  readonly name: string;
  readonly units: Readonly<Record<UnitType, UnitSpec>>;
  readonly weapons: Readonly<Record<WeaponKind, WeaponSpec>>;
  readonly rounds: Readonly<Record<Round, Availability>>;
  readonly sleeperRange: number;
  readonly quakeRadius: number;
  readonly terrain: Readonly<Record<MobilityClass, TerrainCosts>>;
  /** The highest modified roll that hits. Null is no effect. */
  readonly combat: Readonly<Record<CombatRow, Readonly<Record<CombatColumn, number | null>>>>;
  readonly modifiers: DieModifiers;
  readonly helltank: HelltankSpec;
  readonly victory: {
    /** The Damage Points on a Helltank that score one VP, and the VPs for a disabled weapon. */
    readonly damagePerPoint: number;
    readonly disabledWeapon: number;
    /** The least ratio of VPs for each level of victory. */
    readonly marginal: number;
    readonly clear: number;
    readonly decisive: number;
  };
  /** The state of a Helltank from a depot, each for rolls 1 to 6. */
  readonly depot: Readonly<Record<'disabled' | 'damage' | 'allowance', readonly number[]>>;
}

export const isAvailable = ({ from, until }: Availability, period: Period): boolean =>
  from <= period && period <= until;

export const typesIn = (ruleset: Ruleset, period: Period): UnitType[] =>
  UNIT_TYPES.filter((type) => ruleset.units[type].costs[period] !== null);

/** What a type may mount. One with no choice has its weapon in any period. */
export function weaponsFor(ruleset: Ruleset, period: Period, type: UnitType): readonly WeaponKind[] {
  const { weapons } = ruleset.units[type];
  if (weapons.length === 1) return weapons;
  const available = weapons.filter((kind) => isAvailable(ruleset.weapons[kind], period));
  return available.length > 0 ? available : weapons;
}

/** A prepared position may hold a unit from outside its period, which is then worth its first price. */
export function costOf(ruleset: Ruleset, period: Period, type: UnitType): number {
  const { costs } = ruleset.units[type];
  return costs[period] ?? Object.values(costs).find((cost) => cost !== null) ?? 0;
}
