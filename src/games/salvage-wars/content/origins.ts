export type Origin = 'V' | 'R' | 'J' | 'X';

export const ORIGINS: Readonly<Record<Origin, { readonly name: string; readonly meaning: string }>> = {
  V: { name: 'Variant', meaning: 'Stated by the Salvage Wars variant.' },
  R: {
    name: 'Rivets',
    meaning: 'A rule of Rivets, known to us second-hand from published summaries and player aids.',
  },
  J: { name: 'Our ruling', meaning: 'Our ruling, where the sources are silent or unclear.' },
  X: {
    name: 'Reconstructed',
    meaning:
      'Our stand-in for something that is in the printed games, which we lack. The original may differ.',
  },
};

interface Provenance {
  readonly origin: Origin;
  readonly rule: string;
}

/** Paths into a scenario, where `*` is any key. The first that starts a value's path speaks for it. */
const PROVENANCE: readonly (readonly [path: string, origin: Origin, rule: string])[] = [
  ['ruleset.units.*.limit', 'X', '2.1'],
  ['ruleset.units.SB', 'V', '2.1'],
  ['ruleset.units.*.wreck', 'V', '2.1'],
  ['ruleset.units.*.attacks', 'R', '2.1'],
  ['ruleset.units.*.name', 'R', '2.1'],
  // Costs too: the variant says that they equal the strengths, but the strengths are ours.
  ['ruleset.units', 'X', '2.1'],
  ['ruleset.complexes', 'X', '2.2'],
  ['ruleset.setup.edgeRows', 'V', '3.5'],
  ['ruleset.setup.siteSpacing', 'V', '3.2'],
  ['ruleset.setup.deployRadius', 'R', '3.7'],
  ['ruleset.movement.clear', 'J', '7.1'],
  ['ruleset.movement.bridge', 'J', '7.1'],
  ['ruleset.movement.complex', 'J', '7.1'],
  ['ruleset.movement.water', 'J', '7.1'],
  ['ruleset.movement.woods', 'X', '7.1'],
  ['ruleset.movement.flight', 'X', '7.5'],
  ['ruleset.movement', 'V', '7.1'],
  ['ruleset.stacking', 'X', '7.3'],
  ['ruleset.cargo', 'V', '7.9'],
  ['ruleset.chitBp', 'V', '5.2'],
  ['ruleset.missiles.batch.bp', 'J', '5.2'],
  ['ruleset.missiles.batch', 'V', '5.2'],
  ['ruleset.missiles', 'X', '8.3'],
  ['ruleset.combat.range', 'X', '8.5'],
  ['ruleset.combat.ruinsFactor', 'V', '8.1'],
  ['ruleset.combat.waterFactor', 'V', '8.1'],
  ['ruleset.combat', 'X', '8.2'],
  ['ruleset.depletion', 'V', '7.7'],
  ['ruleset.yield', 'V', '5.5'],
  ['ruleset.score', 'X', '9.3'],
  ['map', 'X', '1.2'],
  ['sides.*.rp', 'V', '3.4'],
  ['sides.*.allowance', 'V', '3.4'],
  ['sides.*.bcpc', 'R', '2.2'],
  ['sides.*.types', 'R', '3.4'],
  ['sides', 'X', '9.4'],
  ['productionTurn', 'R', '5.1'],
  ['lastTurn', 'X', '9.3'],
  ['neutral', 'R', '3.6'],
  ['builtMissiles', 'V', '8.4'],
  ['chits', 'V', '3.1'],
  ['firstSites', 'V', '3.2'],
  ['north', 'X', '9.4'],
  ['first', 'X', '9.4'],
  ['timeWinner', 'X', '9.4'],
];

/** Where the standard value at a path into a scenario comes from, such as `['ruleset', 'units', 'BB', 'move']`. */
export function originOf(path: readonly (string | number)[]): Provenance | null {
  const entry = PROVENANCE.find(([pattern]) =>
    pattern.split('.').every((key, n) => key === '*' || key === path[n]),
  );
  return entry ? { origin: entry[1], rule: entry[2] } : null;
}
