import { SIDE_NAMES } from '../../../core/sides.ts';

/** The ruleset's single numbers, by path, as the editor labels them and in its groups. */
export const RULESET_LABELS = {
  combat: {
    'combat.range': 'Attack range',
    'combat.ruinsFactor': 'Strength in ruins, times',
    'combat.waterFactor': 'Strength in open water, times',
    'combat.damage.DR': 'Damage to a BCPC from DR',
    'combat.damage.DE': 'Damage to a BCPC from DE',
  },
  missiles: {
    'missiles.range': 'Missile range',
    'missiles.speed': 'Hexes flown in a turn',
    'missiles.strength.ground': 'Ground missile strength',
    'missiles.strength.air': 'Air missile strength',
    'missiles.batch.size': 'Missiles in a batch',
    'missiles.batch.bp': 'BPs for a batch',
    'missiles.batch.rp': 'RPs for a batch',
  },
  movement: {
    'movement.clear': 'MPs for clear',
    'movement.bridge': 'MPs for a bridge',
    'movement.ruins': 'MPs for ruins',
    'movement.hill': 'MPs for a hill',
    'movement.woods': 'MPs for woods',
    'movement.water': 'MPs for open water',
    'movement.complex': 'MPs for a complex',
    'movement.upSlope': 'Extra MPs up a slope',
    'movement.flight': 'MPs for a hex in flight',
    'movement.amphibious.water': 'Amphibious: into open water',
    'movement.amphibious.alongCanal': 'Amphibious: along the canal',
    'movement.amphibious.leaveWater': 'Amphibious: extra to leave the water',
  },
  loads: {
    stacking: 'Ground units that may stop in a hex',
    cargo: 'RPs that an SB carries',
    chitBp: 'BPs to process a chit',
  },
  setup: {
    'setup.edgeRows': 'Rows along a side’s edge',
    'setup.siteSpacing': 'Least distance between sites',
    'setup.deployRadius': 'Deployment radius with a Neutral complex',
  },
  score: {
    'score.damage': 'Points for each damage on the enemy BCPC',
    'score.neutral': 'Points for holding the Neutral complex',
  },
} as const;

/** By path into a scenario. `*` is any key, and `$1` and `$2` stand for the first and second of those. */
const NAMES: readonly (readonly [path: string, name: string])[] = Object.entries({
  'sides.*.rp': '$1’s RPs',
  'sides.*.allowance': '$1’s force allowance',
  'sides.*.startingScore': '$1’s starting score',
  'sides.*.scorePerRp': '$1’s points for each RP processed',
  'sides.*.objectives.*': '$1’s points for hex $2',
  productionTurn: 'The production turn',
  lastTurn: 'The last turn',
  'chits.*': 'The number of $1 chits',

  'ruleset.units.*.strength': 'The $1’s strength',
  'ruleset.units.*.move': 'The $1’s Move',
  'ruleset.units.*.cost': 'The $1’s cost',
  'ruleset.units.*.limit': 'The limit on $1s',
  'ruleset.units.*.wreck.rollBonus': 'The roll bonus for the $1’s wreck',
  'ruleset.units.*.wreck.rpBonus': 'The RP bonus for the $1’s wreck',
  'ruleset.complexes.*.strength': 'The $1’s strength',
  'ruleset.complexes.*.destroyedAt': 'The damage that destroys the $1',
  'ruleset.complexes.*.ratings.*.damage': 'The damage at which the $1’s band $2 starts',
  'ruleset.complexes.*.ratings.*.control': 'The $1’s control in band $2',
  'ruleset.complexes.*.ratings.*.buildPoints': 'The $1’s BPs in band $2',
  'ruleset.complexes.*.ratings.*.launchers': 'The $1’s launchers in band $2',
  'ruleset.combat.columns.*.*': 'The $2 in combat column $1',
  'ruleset.yield.*.*': 'The yield of grade $1 on a roll of $2',

  'position.turn': 'The position’s turn',
  'position.salvaged.*': '$1’s RPs processed so far',
  'position.complexes.*.rp': 'The RPs in stock at complex $1',
  'position.complexes.*.damage': 'The damage on complex $1',
  'position.complexes.*.pendingDamage': 'This turn’s hits on complex $1',
  'position.complexes.*.bp': 'The BPs left at complex $1',
  'position.complexes.*.launches': 'The launches left at complex $1',
  'position.complexes.*.missiles.*': 'The $2 missiles at complex $1',
  'position.complexes.*.jobs.*.bpPaid': 'The BPs paid to job $2 at complex $1',
  'position.complexes.*.jobs.*.missiles.ground': 'The ground missiles in job $2 at complex $1',
  'position.complexes.*.jobs.*.missiles.air': 'The air missiles in job $2 at complex $1',
  'position.units.*.rp': 'The RPs carried by BOPPER $1',
  'position.units.*.mpSpent': 'The MPs spent by BOPPER $1',
  'position.units.*.steps': 'The steps taken by BOPPER $1',
}).concat(
  Object.values(RULESET_LABELS).flatMap((group) =>
    Object.entries(group).map(([path, label]): [string, string] => [`ruleset.${path}`, `“${label}”`]),
  ),
);

const KEY_NAMES = new Map(
  Object.entries({
    ...SIDE_NAMES,
    inferior: 'Inferior BCPC',
    superior: 'Superior BCPC',
    neutral: 'Neutral complex',
  }),
);

/** What a player calls the number at a path into a scenario, to start a sentence with. Lists count from 1. */
export function valueName(path: readonly (string | number)[]): string {
  for (const [pattern, name] of NAMES) {
    const keys = pattern.split('.');
    if (keys.length !== path.length || keys.some((key, n) => key !== '*' && key !== path[n])) continue;
    const words = path
      .filter((_, n) => keys[n] === '*')
      .map((key) => (typeof key === 'number' ? String(key + 1) : (KEY_NAMES.get(key) ?? key)));
    return name.replace(/\$(\d)/g, (_, nth: string) => words[Number(nth) - 1] ?? '');
  }
  return 'This value';
}
