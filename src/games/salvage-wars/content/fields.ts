import { lookUpIn, whole, type Field, type FieldLookup } from '../../../core/fields.ts';
import { SIDE_NAMES } from '../../../core/sides.ts';

const STRENGTH = whole(1, 99);
const STEP = whole(1, 20);
const EXTRA = whole(0, 20);
const FACTOR = { min: 0.1, max: 10, whole: false };
const POINTS = whole(-9999, 9999);
const STOCK = whole(0, 9_999_999);
const SMALL = whole(0, 99);

/** The variant gives all of the SB's values. */
const SB = { SB: 'V' };

const grouped = (group: string, fields: readonly Field[]): Field[] =>
  fields.map((field) => ({ ...field, group }));

/** Every number of a scenario, its ruleset and its position, and the other values that have an origin. */
// prettier-ignore
export const FIELDS: readonly Field[] = [
  { path: 'sides.*.rp', label: '$1’s RPs', range: whole(0, 9999), origin: 'V', rule: '3.4' },
  { path: 'sides.*.allowance', label: '$1’s force allowance', range: whole(0, 9999), origin: 'V', rule: '3.4' },
  { path: 'sides.*.startingScore', label: '$1’s starting score', range: POINTS, origin: 'X', rule: '9.4' },
  { path: 'sides.*.scorePerRp', label: '$1’s points for each RP processed', range: SMALL, origin: 'X', rule: '9.4' },
  { path: 'sides.*.objectives.*', label: '$1’s points for hex $2', range: POINTS, origin: 'X', rule: '9.4' },
  { path: 'productionTurn', label: 'The production turn', range: whole(1, 9999), origin: 'R', rule: '5.1' },
  { path: 'lastTurn', label: 'The last turn', range: whole(1, 9999), origin: 'X', rule: '9.3' },
  { path: 'scrapyards.rp', label: 'A scrapyard’s RPs each turn', range: whole(1, 99), origin: 'X', rule: '9.6' },
  { path: 'chits.*', label: 'The number of $1 chits', range: SMALL, origin: 'V', rule: '3.1' },
  { path: 'sides.*.bcpc', origin: 'R', rule: '2.2' },
  { path: 'sides.*.types', origin: 'R', rule: '3.4' },
  { path: 'map', origin: 'X', rule: '1.2' },
  { path: 'neutral', origin: 'R', rule: '3.6' },
  { path: 'builtMissiles', origin: 'V', rule: '8.4' },
  { path: 'firstSites', origin: 'V', rule: '3.2' },
  { path: 'scrapyards.hexes', origin: 'X', rule: '9.6' },
  { path: 'north', origin: 'X', rule: '9.4' },
  { path: 'first', origin: 'X', rule: '9.4' },
  { path: 'timeWinner', origin: 'X', rule: '9.4' },

  { path: 'ruleset.units.*.strength', label: 'The $1’s strength', range: STRENGTH, origin: 'X', except: SB, rule: '2.1' },
  { path: 'ruleset.units.*.move', label: 'The $1’s Move', range: whole(0, 30), origin: 'X', except: SB, rule: '2.1' },
  // The variant says that the costs equal the strengths, but the strengths are ours.
  { path: 'ruleset.units.*.cost', label: 'The $1’s cost', range: whole(1, 99), origin: 'X', except: SB, rule: '2.1' },
  { path: 'ruleset.units.*.limit', label: 'The limit on $1s', range: whole(0, 500), origin: 'X', rule: '2.1' },
  { path: 'ruleset.units.*.wreck.rollBonus', label: 'The roll bonus for the $1’s wreck', range: whole(-5, 5), origin: 'V', rule: '2.1' },
  { path: 'ruleset.units.*.wreck.rpBonus', label: 'The RP bonus for the $1’s wreck', range: SMALL, origin: 'V', rule: '2.1' },
  { path: 'ruleset.complexes.*.strength', label: 'The $1’s strength', range: STRENGTH, origin: 'X', rule: '2.2' },
  { path: 'ruleset.complexes.*.destroyedAt', label: 'The damage that destroys the $1', range: whole(1, 99), origin: 'X', rule: '2.2' },
  { path: 'ruleset.complexes.*.ratings.*.damage', label: 'The damage at which the $1’s band $2 starts', range: SMALL, origin: 'X', rule: '2.2' },
  // This range keeps three complexes together within the limit on BOPPERs.
  { path: 'ruleset.complexes.*.ratings.*.control', label: 'The $1’s control in band $2', range: whole(0, 150), origin: 'X', rule: '2.2' },
  { path: 'ruleset.complexes.*.ratings.*.buildPoints', label: 'The $1’s BPs in band $2', range: SMALL, origin: 'X', rule: '2.2' },
  { path: 'ruleset.complexes.*.ratings.*.launchers', label: 'The $1’s launchers in band $2', range: EXTRA, origin: 'X', rule: '2.2' },
  { path: 'ruleset.combat.columns.*.attack', label: 'The attack in combat column $1', range: STRENGTH, origin: 'X', rule: '8.2' },
  { path: 'ruleset.combat.columns.*.defence', label: 'The defence in combat column $1', range: STRENGTH, origin: 'X', rule: '8.2' },
  { path: 'ruleset.yield.*.*', label: 'The yield of grade $1 on a roll of $2', range: SMALL, origin: 'V', rule: '5.5' },
  { path: 'ruleset.units.*.name', origin: 'R', except: SB, rule: '2.1' },
  { path: 'ruleset.units.*.movement', origin: 'X', except: SB, rule: '2.1' },
  { path: 'ruleset.units.*.attacks', origin: 'R', except: SB, rule: '2.1' },
  { path: 'ruleset.units.*.wreck.grade', origin: 'V', rule: '2.1' },
  { path: 'ruleset.combat.columns.*.results', origin: 'X', rule: '8.2' },
  { path: 'ruleset.depletion', origin: 'V', rule: '7.7' },

  ...grouped('combat', [
    { path: 'ruleset.combat.range', label: 'Attack range', range: whole(1, 10), origin: 'X', rule: '8.5' },
    { path: 'ruleset.combat.ruinsFactor', label: 'Strength in ruins, times', range: FACTOR, origin: 'V', rule: '8.1' },
    { path: 'ruleset.combat.waterFactor', label: 'Strength in open water, times', range: FACTOR, origin: 'V', rule: '8.1' },
    { path: 'ruleset.combat.damage.DR', label: 'Damage to a BCPC from DR', range: SMALL, origin: 'X', rule: '8.2' },
    { path: 'ruleset.combat.damage.DE', label: 'Damage to a BCPC from DE', range: SMALL, origin: 'X', rule: '8.2' },
  ]),
  ...grouped('missiles', [
    { path: 'ruleset.missiles.range', label: 'Missile range', range: whole(0, 60), origin: 'X', rule: '8.3' },
    { path: 'ruleset.missiles.speed', label: 'Hexes flown in a turn', range: whole(1, 60), origin: 'X', rule: '8.3' },
    { path: 'ruleset.missiles.strength.ground', label: 'Ground missile strength', range: STRENGTH, origin: 'X', rule: '8.3' },
    { path: 'ruleset.missiles.strength.air', label: 'Air missile strength', range: STRENGTH, origin: 'X', rule: '8.3' },
    { path: 'ruleset.missiles.batch.size', label: 'Missiles in a batch', range: whole(1, 99), origin: 'V', rule: '5.2' },
    { path: 'ruleset.missiles.batch.bp', label: 'BPs for a batch', range: whole(1, 99), origin: 'J', rule: '5.2' },
    { path: 'ruleset.missiles.batch.rp', label: 'RPs for a batch', range: SMALL, origin: 'V', rule: '5.2' },
  ]),
  ...grouped('movement', [
    { path: 'ruleset.movement.clear', label: 'MPs for clear', range: STEP, origin: 'J', rule: '7.1' },
    { path: 'ruleset.movement.bridge', label: 'MPs for a bridge', range: STEP, origin: 'J', rule: '7.1' },
    { path: 'ruleset.movement.ruins', label: 'MPs for ruins', range: STEP, origin: 'V', rule: '7.1' },
    { path: 'ruleset.movement.hill', label: 'MPs for a hill', range: STEP, origin: 'V', rule: '7.1' },
    { path: 'ruleset.movement.woods', label: 'MPs for woods', range: STEP, origin: 'X', rule: '7.1' },
    { path: 'ruleset.movement.water', label: 'MPs for open water', range: STEP, origin: 'J', rule: '7.1' },
    { path: 'ruleset.movement.complex', label: 'MPs for a complex', range: STEP, origin: 'J', rule: '7.1' },
    { path: 'ruleset.movement.upSlope', label: 'Extra MPs up a slope', range: EXTRA, origin: 'V', rule: '7.1' },
    { path: 'ruleset.movement.flight', label: 'MPs for a hex in flight', range: STEP, origin: 'X', rule: '7.5' },
    { path: 'ruleset.movement.amphibious.water', label: 'Amphibious: into open water', range: STEP, origin: 'V', rule: '7.1' },
    { path: 'ruleset.movement.amphibious.alongCanal', label: 'Amphibious: along the canal', range: STEP, origin: 'V', rule: '7.1' },
    { path: 'ruleset.movement.amphibious.leaveWater', label: 'Amphibious: extra to leave the water', range: EXTRA, origin: 'V', rule: '7.1' },
  ]),
  ...grouped('loads', [
    { path: 'ruleset.stacking', label: 'Ground units that may stop in a hex', range: whole(1, 20), origin: 'X', rule: '7.3' },
    { path: 'ruleset.cargo', label: 'RPs that an SB carries', range: SMALL, origin: 'V', rule: '7.9' },
    { path: 'ruleset.chitBp', label: 'BPs to process a chit', range: whole(1, 99), origin: 'V', rule: '5.2' },
  ]),
  ...grouped('setup', [
    { path: 'ruleset.setup.edgeRows', label: 'Rows along a side’s edge', range: whole(1, 60), origin: 'V', rule: '3.5' },
    { path: 'ruleset.setup.siteSpacing', label: 'Least distance between sites', range: whole(0, 60), origin: 'V', rule: '3.2' },
    { path: 'ruleset.setup.deployRadius', label: 'Deployment radius with a Neutral complex', range: whole(1, 60), origin: 'R', rule: '3.7' },
  ]),
  ...grouped('score', [
    { path: 'ruleset.score.damage', label: 'Points for each damage on the enemy BCPC', range: whole(0, 999), origin: 'X', rule: '9.3' },
    { path: 'ruleset.score.neutral', label: 'Points for holding the Neutral complex', range: whole(0, 999), origin: 'X', rule: '9.3' },
  ]),

  { path: 'position.turn', label: 'The position’s turn', range: whole(1, 99_999) },
  { path: 'position.scrapyardRp.*', label: '$1’s RPs from scrapyards so far', range: STOCK },
  { path: 'position.salvaged.*', label: '$1’s RPs processed so far', range: STOCK },
  { path: 'position.complexes.*.rp', label: 'The RPs in stock at complex $1', range: STOCK },
  { path: 'position.complexes.*.damage', label: 'The damage on complex $1', range: whole(0, 999) },
  { path: 'position.complexes.*.pendingDamage', label: 'This turn’s hits on complex $1', range: whole(0, 999) },
  { path: 'position.complexes.*.bp', label: 'The BPs left at complex $1', range: SMALL },
  { path: 'position.complexes.*.launches', label: 'The launches left at complex $1', range: EXTRA },
  { path: 'position.complexes.*.missiles.ground', label: 'The ground missiles at complex $1', range: STOCK },
  { path: 'position.complexes.*.missiles.air', label: 'The air missiles at complex $1', range: STOCK },
  { path: 'position.complexes.*.jobs.*.bpPaid', label: 'The BPs paid to job $2 at complex $1', range: SMALL },
  { path: 'position.complexes.*.jobs.*.missiles.ground', label: 'The ground missiles in job $2 at complex $1', range: SMALL },
  { path: 'position.complexes.*.jobs.*.missiles.air', label: 'The air missiles in job $2 at complex $1', range: SMALL },
  { path: 'position.units.*.rp', label: 'The RPs carried by BOPPER $1', range: SMALL },
  { path: 'position.units.*.mpSpent', label: 'The MPs spent by BOPPER $1', range: SMALL },
  { path: 'position.units.*.steps', label: 'The steps taken by BOPPER $1', range: SMALL },
];

export const SALVAGE_FIELDS: FieldLookup = lookUpIn(FIELDS, {
  ...SIDE_NAMES,
  inferior: 'Inferior BCPC',
  superior: 'Superior BCPC',
  neutral: 'Neutral complex',
});

export const { rangeOf, valueName, originOf }: FieldLookup = SALVAGE_FIELDS;
