import { frozen } from '../../../core/frozen.ts';
import {
  COMBAT_COLUMNS,
  PERIODS,
  type MobilityClass,
  type Ruleset,
  type UnitSpec,
  type WeaponKind,
} from '../rules/ruleset.ts';

function keyed<K extends string>(
  keys: readonly K[],
  values: readonly (number | null)[],
): Record<K, number | null> {
  return Object.fromEntries(keys.map((key, n) => [key, values[n] ?? null])) as Record<K, number | null>;
}

function unit(
  name: string,
  mobility: MobilityClass,
  [sma, ema]: readonly [number, number | null],
  mounts: number,
  weapons: readonly WeaponKind[],
  costs: readonly (number | null)[],
  counters: number,
): UnitSpec {
  return { name, mobility, sma, ema, mounts, weapons, costs: keyed(PERIODS, costs), counters };
}

const row = (needs: readonly (number | null)[]): Ruleset['combat']['tank'] => keyed(COMBAT_COLUMNS, needs);

/** Much of this is our reconstruction of the counters and of table rows that we lack. */
export const STANDARD_RULESET: Ruleset = frozen({
  format: 'helltank/ruleset',
  version: 1,
  id: 'standard',
  name: 'Standard',
  units: {
    tank: unit('Tank', 'T', [3, 4], 1, ['tank'], [5, 5, 4, 4, 4, 3, 3], 8),
    raider: unit('Raider', 'T', [4, 6], 1, ['raider'], [4, 4, 3, 3, 3, 2, 2], 6),
    ifv: unit('IFV', 'T', [3, 5], 1, ['ifv'], [3, 3, 3, 2, 2, 2, 2], 6),
    gun: unit('Gun', 'T', [2, 3], 1, ['gun'], [6, 6, 5, 5, 5, 4, 4], 4),
    launcher: unit('Missile Launcher', 'T', [2, 3], 1, ['launcher'], [8, 8, 8, 8, 8, 7, 8], 3),
    adp: unit('Air Defense Platform', 'T', [3, 4], 1, ['flak', 'laser'], [4, 4, 4, 4, 4, 3, 3], 4),
    helicopter: unit('Attack Helicopter', 'A', [8, 11], 1, ['helicopter'], [8, 8, 7, 7, 7, 6, 6], 5),
    hover: unit('Hover', 'H', [4, 6], 1, ['hover'], [4, 4, 3, 3, 3, 2, 2], 5),
    mtt: unit('Multi-Turreted Tank', 'T', [3, 4], 3, ['tank'], [null, null, 10, 10, 9, 8, 8], 4),
    hawk: unit('Hawk Team', 'J', [3, 5], 1, ['hawk'], [null, null, null, 3, 3, 2, 2], 4),
    cruiser: unit(
      'Air Cruiser',
      'A',
      [6, 8],
      3,
      ['helicopter', 'laser', 'gun'],
      [null, null, null, null, 16, 15, 14],
      3,
    ),
    helltank: unit(
      'Helltank',
      'T',
      [4, null],
      6,
      ['tank', 'gun', 'launcher', 'flak', 'laser', 'force'],
      [null, null, null, null, null, 28, 26],
      3,
    ),
  },
  weapons: {
    tank: { name: 'Tank weapon', range: 4, from: 'A', until: 'G' },
    raider: { name: 'Raider weapon', range: 3, from: 'A', until: 'G' },
    ifv: { name: 'IFV weapon', range: 2, from: 'A', until: 'G' },
    hover: { name: 'Hover weapon', range: 2, from: 'A', until: 'G' },
    hawk: { name: 'Hawk Team weapon', range: 3, from: 'A', until: 'G' },
    gun: { name: 'Gun', range: 10, from: 'A', until: 'G' },
    launcher: { name: 'Missile Launcher', range: 16, from: 'A', until: 'G' },
    helicopter: { name: 'Helicopter weapon', range: 4, from: 'A', until: 'G' },
    flak: { name: 'Flak', range: 4, from: 'A', until: 'G' },
    laser: { name: 'Laser', range: 6, from: 'C', until: 'G' },
    force: { name: 'Force Cannon', range: 3, from: 'G', until: 'G' },
  },
  rounds: {
    pgm: { from: 'A', until: 'G' },
    emf: { from: 'A', until: 'C' },
    sleeper: { from: 'D', until: 'G' },
    quake: { from: 'G', until: 'G' },
  },
  sleeperRange: 3,
  quakeRadius: 1,
  terrain: {
    T: { clear: 1, woods: 3, town: 2, canal: 4, slope: 2, cliffUp: null, cliffDown: null, highwayHexes: 3 },
    H: {
      clear: 1,
      woods: null,
      town: 3,
      canal: 2,
      slope: 4,
      cliffUp: null,
      cliffDown: null,
      highwayHexes: 2,
    },
    J: { clear: 1, woods: 3, town: 2, canal: 1, slope: 2, cliffUp: 4, cliffDown: 0, highwayHexes: null },
    A: { clear: 1, woods: 1, town: 1, canal: 1, slope: 0, cliffUp: 0, cliffDown: 0, highwayHexes: null },
  },
  combat: {
    tank: row([4, 5, 3, 2, 6, 2, 1, 3]),
    raider: row([3, 4, 2, 2, 5, null, null, 2]),
    infantry: row([2, 3, 3, 3, 4, 2, 1, 1]),
    gun: row([3, 4, 3, 4, 5, null, null, 2]),
    pgm: row([4, 5, 4, 3, 5, null, null, 3]),
    quake: row([3, 4, 3, 5, 5, null, null, 2]),
    helicopter: row([4, 5, 4, 3, 5, 3, 2, 2]),
    flak: row([1, 2, 3, 4, 3, 4, 3, null]),
    laser: row([null, null, 3, 5, 2, 5, 4, null]),
    force: row([6, 7, 6, 5, 7, 4, 4, 4]),
  },
  modifiers: {
    woods: { T: 2, H: 0, J: 3, A: 0 },
    town: { T: 2, H: 1, J: 3, A: 0 },
    evading: 2,
    streetFight: -3,
    canal: -2,
    sameHex: -2,
  },
  helltank: {
    destroyedAt: 30,
    hits: [
      { range: 0, points: [6, 4, 3, 2, 1] },
      { range: 1, points: [4, 3, 3, 2, 1] },
      { range: 3, points: [3, 3, 2, 2, 1] },
      { range: 4, points: [3, 2, 2, 1, 1] },
    ],
    gunPoints: 2,
    missilePoints: 3,
    disableOn: 1,
    criticalOn: 2,
    forceCannons: 1,
  },
  victory: { damagePerPoint: 3, disabledWeapon: 2, marginal: 1.5, clear: 2, decisive: 3 },
  depot: { disabled: [1, 2, 2, 2, 3, 4], damage: [5, 5, 10, 12, 15, 18], allowance: [4, 3, 3, 2, 2, 2] },
});
