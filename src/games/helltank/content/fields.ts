import { lookUpIn, whole, type Field, type FieldLookup } from '../../../core/fields.ts';
import { SIDE_NAMES } from '../../../core/sides.ts';
import { COMBAT_COLUMNS, PERIODS, UNIT_TYPES } from '../rules/ruleset.ts';
import { MOST_UNITS } from '../rules/setup/force.ts';
import { COLUMN_NAMES } from './names.ts';
import { STANDARD_RULESET } from './standard-ruleset.ts';

const TURN = whole(1, 999);
const UNITS = whole(0, MOST_UNITS);
const POINTS = whole(0, 999);
const SMALL = whole(0, 99);
const STEP = whole(1, 20);
const EXTRA = whole(0, 20);
const MODIFIER = whole(-9, 9);
const WEAPONS = whole(0, 6);
const RATIO = { min: 1, max: 99, whole: false };

/** The keys whose values are printed, where the rest are ours. */
const printed = (...keys: string[]): Record<string, string> =>
  Object.fromEntries(keys.map((key) => [key, 'H']));

const MULTI_WEAPON = printed('mtt', 'cruiser', 'helltank');
const LAST_TWO_ROLLS = { 4: 'X', 5: 'X' };

/**
 * Every number of a scenario, its ruleset and its position, and the other values that have an origin.
 * The ranges also bound the work that one order can ask of a server.
 */
// prettier-ignore
export const FIELDS: readonly Field[] = [
  { path: 'period', origin: 'J', rule: '13.2' },
  { path: 'periods', origin: 'H', rule: '13.2' },
  { path: 'map', origin: 'X', rule: '2.1' },
  // Suicide Run's is ours, as its rule says.
  { path: 'lastTurn', label: 'The last turn', range: TURN, origin: 'H', rule: '13.2' },
  { path: 'highways', origin: 'H', rule: '13.10' },
  { path: 'recon.points', label: 'The VPs for a recon', range: POINTS, origin: 'H', rule: '13.7' },
  { path: 'recon.turnsAway', label: 'The turns away on a recon', range: SMALL, origin: 'H', rule: '13.7' },
  { path: 'recon.within', label: 'How near a recon comes back', range: SMALL, origin: 'H', rule: '13.7' },
  { path: 'victory.weapons', label: 'The working weapons that a breakthrough needs', range: WEAPONS, origin: 'H', rule: '13.9' },
  { path: 'victory.damage', label: 'The most damage that a breakthrough allows', range: SMALL, origin: 'H', rule: '13.9' },
  { path: 'victory', origin: 'H', rule: '13.5' },
  { path: 'sides.*.groups.*.budget', label: '$1’s budget for group $2', range: whole(0, 9999), origin: 'H', rule: '13.1' },
  { path: 'sides.*.groups.*.turn', label: 'The turn on which $1’s group $2 enters', range: whole(0, TURN.max), origin: 'H', rule: '13.3' },
  { path: 'sides.*.groups.*.earlyOn', label: 'The roll that brings $1’s group $2 early', range: STEP, origin: 'H', rule: '13.6' },
  { path: 'sides.*.groups', origin: 'H', rule: '13.3' },
  { path: 'sides.*.mostUnits', label: 'The most units that $1 may buy', range: UNITS, origin: 'H', rule: '13.7' },
  { path: 'sides.*.mostAircraft', label: 'The most aircraft that $1 may buy', range: UNITS, origin: 'H', rule: '13.7' },
  { path: 'sides.*.least.*', label: 'The fewest $2s that $1 must buy', range: UNITS, origin: 'H', rule: '13.2' },
  { path: 'sides.*.most.*', label: 'The most $2s that $1 may buy', range: UNITS, origin: 'H', rule: '13.2' },
  { path: 'sides.*.camouflage', origin: 'H', rule: '13.6' },
  { path: 'sides.*.minefields', label: 'The number of $1’s minefields', range: SMALL, origin: 'H', rule: '13.8' },
  { path: 'sides.*.depot.helltanks', label: 'The number of Helltanks in $1’s depot', range: whole(1, 9), origin: 'H', rule: '13.10' },
  { path: 'sides.*.depot.radius', label: 'How far from its depot $1’s Helltanks start', range: EXTRA, origin: 'H', rule: '13.10' },
  { path: 'sides.*.depot', origin: 'H', rule: '13.10' },
  { path: 'sides.*.heldEdges', origin: 'H', rule: '13.4' },
  { path: 'sides.*.objectives.*', label: '$1’s VPs for each hex of $2', range: POINTS, origin: 'H', rule: '13.6' },
  { path: 'sides.*.canalPoints', label: '$1’s VPs for holding the canal', range: POINTS, origin: 'H', rule: '13.6' },
  { path: 'sides.*.escape.points', label: '$1’s VPs for a Helltank that escapes', range: POINTS, origin: 'H', rule: '13.10' },
  { path: 'sides.*.escape', origin: 'H', rule: '13.10' },

  { path: 'ruleset.units.*.name', origin: 'H', rule: '2.2' },
  { path: 'ruleset.units.*.mobility', origin: 'X', except: printed('tank', 'hawk'), rule: '2.2' },
  { path: 'ruleset.units.*.sma', label: 'The $1’s SMA', range: STEP, origin: 'X', except: printed('tank'), rule: '2.2' },
  { path: 'ruleset.units.*.ema', label: 'The $1’s EMA', range: whole(1, 30), origin: 'X', except: printed('helltank'), rule: '2.2' },
  { path: 'ruleset.units.*.mounts', label: 'The number of the $1’s weapons', range: whole(1, WEAPONS.max), origin: 'X', except: MULTI_WEAPON, rule: '2.2' },
  { path: 'ruleset.units.*.weapons', origin: 'X', except: MULTI_WEAPON, rule: '2.2' },
  { path: 'ruleset.units.*.counters', label: 'The number of $1 counters', range: UNITS, origin: 'X', except: printed('tank'), rule: '13.1' },
  ...PERIODS.map((period): Field => (
    { path: `ruleset.units.*.costs.${period}`, label: `The $1’s cost in Period ${period}`, range: whole(1, 99), origin: 'X', except: period <= 'C' ? printed('tank', 'raider') : printed('tank'), rule: '13.1' }
  )),
  { path: 'ruleset.weapons.*.name', origin: 'H', rule: '2.2' },
  { path: 'ruleset.weapons.*.range', label: 'The range of the $1 weapon', range: whole(0, 30), origin: 'X', except: printed('flak', 'laser', 'force'), rule: '2.2' },
  { path: 'ruleset.weapons.*', origin: 'H', except: { laser: 'J' }, rule: '2.2' },
  { path: 'ruleset.rounds', origin: 'H', rule: '8.1' },
  ...COMBAT_COLUMNS.map((column, n): Field => (
    { path: `ruleset.combat.*.${column}`, label: `What the $1 row needs against ${COLUMN_NAMES[column]}`, range: whole(-9, 19), origin: 'X', except: n < 3 ? printed('tank', 'raider', 'infantry') : printed('tank', 'raider'), rule: '15.0' }
  )),
  ...['clear', 'woods', 'town', 'canal'].map((terrain): Field => (
    { path: `ruleset.terrain.*.${terrain}`, label: `Class $1’s MPs for ${terrain}`, range: STEP, origin: 'H', rule: '4.1' }
  )),
  { path: 'ruleset.terrain.*.slope', label: 'Class $1’s extra MPs up a slope', range: EXTRA, origin: 'H', rule: '4.1' },
  { path: 'ruleset.terrain.*.cliffUp', label: 'Class $1’s extra MPs up a cliff', range: EXTRA, origin: 'X', rule: '4.1' },
  { path: 'ruleset.terrain.*.cliffDown', label: 'Class $1’s extra MPs down a cliff', range: EXTRA, origin: 'X', rule: '4.1' },
  { path: 'ruleset.terrain.*.highwayHexes', label: 'Class $1’s highway hexes for one MP', range: whole(1, 6), origin: 'X', except: printed('T'), rule: '4.4' },
  { path: 'ruleset.modifiers.woods.*', label: 'The modifier for Class $1 in woods', range: MODIFIER, origin: 'H', rule: '15.0' },
  { path: 'ruleset.modifiers.town.*', label: 'The modifier for Class $1 in a town', range: MODIFIER, origin: 'H', rule: '15.0' },
  { path: 'ruleset.helltank.hits.*.range', label: 'The longest range in row $1 of Helltank Hits', range: whole(0, 30), origin: 'H', rule: '11.4' },
  { path: 'ruleset.helltank.hits.*.points.*', label: 'The damage in row $1, column $2 of Helltank Hits', range: EXTRA, origin: 'H', rule: '11.4' },
  { path: 'ruleset.depot.disabled.*', label: 'A depot Helltank’s disabled weapons on a roll of $1', range: WEAPONS, origin: 'H', except: LAST_TWO_ROLLS, rule: '13.10' },
  { path: 'ruleset.depot.damage.*', label: 'A depot Helltank’s damage on a roll of $1', range: SMALL, origin: 'H', except: LAST_TWO_ROLLS, rule: '13.10' },
  { path: 'ruleset.depot.allowance.*', label: 'A depot Helltank’s allowance on a roll of $1', range: STEP, origin: 'H', except: LAST_TWO_ROLLS, rule: '13.10' },

  { group: 'rounds', path: 'ruleset.sleeperRange', label: 'A Sleeper’s range', range: whole(0, 4), origin: 'H', rule: '8.4' },
  { group: 'rounds', path: 'ruleset.quakeRadius', label: 'A Quake’s radius', range: whole(0, 4), origin: 'H', rule: '8.5' },
  { group: 'modifiers', path: 'ruleset.modifiers.evading', label: 'The target evades', range: MODIFIER, origin: 'H', rule: '15.0' },
  { group: 'modifiers', path: 'ruleset.modifiers.streetFight', label: 'Infantry fires within a town', range: MODIFIER, origin: 'H', rule: '15.0' },
  { group: 'modifiers', path: 'ruleset.modifiers.canal', label: 'A tracked target is in the canal', range: MODIFIER, origin: 'H', rule: '15.0' },
  { group: 'modifiers', path: 'ruleset.modifiers.sameHex', label: 'Both are in one hex', range: MODIFIER, origin: 'H', rule: '15.0' },
  { group: 'helltank', path: 'ruleset.helltank.destroyedAt', label: 'Damage Points that destroy it', range: whole(1, 99), origin: 'H', rule: '11.3' },
  { group: 'helltank', path: 'ruleset.helltank.gunPoints', label: 'Damage from a Gun', range: EXTRA, origin: 'H', rule: '11.4' },
  { group: 'helltank', path: 'ruleset.helltank.missilePoints', label: 'Damage from a missile or mine', range: EXTRA, origin: 'H', rule: '11.4' },
  { group: 'helltank', path: 'ruleset.helltank.disableOn', label: 'Highest roll that disables a weapon', range: whole(0, 6), origin: 'H', rule: '11.5' },
  { group: 'helltank', path: 'ruleset.helltank.criticalOn', label: 'Highest total that is a critical hit', range: whole(0, 12), origin: 'H', rule: '11.6' },
  { group: 'helltank', path: 'ruleset.helltank.forceCannons', label: 'Most Force Cannon on one unit', range: WEAPONS, origin: 'H', rule: '11.2' },
  { group: 'victory', path: 'ruleset.victory.damagePerPoint', label: 'Damage Points for one VP', range: whole(1, 99), origin: 'H', rule: '13.5' },
  { group: 'victory', path: 'ruleset.victory.disabledWeapon', label: 'VPs for a disabled weapon', range: SMALL, origin: 'H', rule: '13.5' },
  { group: 'victory', path: 'ruleset.victory.marginal', label: 'Ratio for a marginal victory', range: RATIO, origin: 'H', rule: '13.5' },
  { group: 'victory', path: 'ruleset.victory.clear', label: 'Ratio for a clear victory', range: RATIO, origin: 'H', rule: '13.5' },
  { group: 'victory', path: 'ruleset.victory.decisive', label: 'Ratio for a decisive victory', range: RATIO, origin: 'H', rule: '13.5' },

  { path: 'position.turn', label: 'The position’s turn', range: TURN },
  { path: 'position.reserves.*.turn', label: 'The turn on which reserve $1 enters', range: TURN },
  ...Object.entries({ units: 'unit', reserves: 'reserve' }).flatMap(([list, noun]): Field[] => [
    { path: `position.${list}.*.damage`, label: `The damage on ${noun} $1`, range: SMALL },
    { path: `position.${list}.*.allowance`, label: `The allowance of ${noun} $1`, range: STEP },
    ...['revealed', 'used', 'disabled'].map((key) => (
      { path: `position.${list}.*.${key}`, label: `A weapon’s number on ${noun} $1`, range: whole(1, WEAPONS.max) }
    )),
  ]),
];

export const HELLTANK_FIELDS: FieldLookup = lookUpIn(FIELDS, {
  ...SIDE_NAMES,
  ...Object.fromEntries(UNIT_TYPES.map((type) => [type, STANDARD_RULESET.units[type].name])),
  infantry: 'Infantry',
  pgm: 'PGM',
  quake: 'Quake',
  flak: 'Flak',
  laser: 'Laser',
  force: 'Force Cannon',
});
