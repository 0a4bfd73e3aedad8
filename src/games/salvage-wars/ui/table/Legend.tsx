import type { ReactElement } from 'react';
import type { Theme } from '../../../../art/palette.ts';
import { swatchPicture, type Swatch } from '../../../../art/swatches.ts';
import { picture } from '../../../../art/token.ts';
import { battleMark } from '../../../../art/traces.ts';
import { drawAt } from '../../../../board/canvas.ts';
import { pieceFigures } from '../../../../board/figures.ts';
import type { Picture, Piece } from '../../../../board/scene.ts';
import { slotsOf } from '../../../../board/slots.ts';
import { count } from '../../../../core/text.ts';
import { LegendSheet, TRAIL, type LegendEntry as Entry } from '../../../../ui/table/LegendSheet.tsx';
import { complexPicture } from '../../art/complex-picture.ts';
import { missilePicture } from '../../art/missile-picture.ts';
import { kindOf } from '../../art/pieces.ts';
import { salvagePicture, sitePicture } from '../../art/salvage-picture.ts';
import { scrapyardPicture } from '../../art/scrapyard-marks.ts';
import { unitPicture, type UnitLook } from '../../art/unit-picture.ts';
import { UNIT_TYPES } from '../../rules/pieces.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { scrapyardsOf } from '../../rules/scrapyards.ts';
import { typesText, typesThatMove } from './phrases.ts';

function terrainEntries(ruleset: Ruleset, theme: Theme): Entry[] {
  const { movement, combat } = ruleset;
  const fliers = typesText(typesThatMove(ruleset, 'flying'));
  const entries: (readonly [Swatch, string, string])[] = [
    ['clear', 'Clear', `${movement.clear} MP`],
    ['ruins', 'Ruins', `${movement.ruins} MP; strength ×${combat.ruinsFactor}`],
    ['woods', 'Woods', `${movement.woods} MP${fliers && `; safe from ${fliers}`}`],
    ['hill', 'Hill', `${movement.hill} MP; +${movement.upSlope} up a slope`],
    ['cliff', 'Cliff', 'Ground units cannot cross it'],
    ['water', 'Open water', `Stops most units; strength ×${combat.waterFactor}`],
    ['road', 'Road', 'A move all by road goes a hex farther'],
    ['bridge', 'Bridge', `${movement.bridge} MP`],
  ];
  return entries.map(([swatch, name, meaning]) => [swatchPicture(swatch, theme), name, meaning]);
}

const bopperEntries = (ruleset: Ruleset): Entry[] =>
  UNIT_TYPES.map((type, n) => {
    const { name, strength, move } = ruleset.units[type];
    const side = n % 2 === 0 ? 'rust' : 'cobalt';
    return [unitPicture({ side, type }, ruleset), name, `Strength ${strength}, move ${move}`];
  });

function badgeEntries(ruleset: Ruleset): Entry[] {
  const badged = (look: Partial<UnitLook>): Picture =>
    unitPicture({ side: 'rust', type: 'SB', ...look }, ruleset);
  return [
    [badged({ steps: 1 }), 'Tick', 'Has moved this turn'],
    [badged({ chit: { kind: 'chit', id: '', grade: 'A' } }), 'Letter', 'Carries a chit of that grade'],
    [badged({ rp: ruleset.cargo }), 'Number', 'Carries that many RPs'],
    [badged({ tow: { kind: 'wreck', id: '', type: 'BB', side: null } }), 'Hook', 'Tows a wreck'],
    ...typesThatMove(ruleset, 'flying')
      .slice(0, 1)
      .map((type): Entry => [badged({ type, spent: true }), 'Cross', 'Spent: must rearm inside']),
    [badged({ type: 'JB', prey: 'RB' }), 'Flag', 'The type that it hunts, if you may know it'],
    [badged({ id: 'r7' }), 'Tag', 'Its name in the log and the panels'],
    [badged({ order: 'salvage' }), 'Spade', 'Standing order: salvage'],
    [badged({ order: 'haul' }), 'Two-way arrow', 'Standing order: haul RPs'],
    [badged({ type: 'JB', order: 'goTo' }), 'Arrow', 'Standing order: go to a hex'],
    [badged({ type: 'JB', order: 'hunt' }), 'Sights', 'Standing order: hunt'],
    [badged({ type: 'JB', order: 'guard' }), 'Shield', 'Standing order: guard a hex'],
    [badged({ type: 'JB', order: 'goHome' }), 'House', 'Standing order: go home'],
  ];
}

const OTHER_PIECES: readonly Entry[] = [
  [
    complexPicture({ side: 'rust', grade: 'inferior', damage: 1 }, 2),
    'Rust BCPC',
    'Damage at left, BOPPERs inside at right',
  ],
  [complexPicture({ side: 'cobalt', grade: 'superior' }), 'Cobalt BCPC', 'A + marks a Superior one'],
  [complexPicture({ side: null, grade: 'neutral' }), 'Neutral complex', 'Takes the shape of its captor'],
  [sitePicture('A'), 'Salvage site', 'Graded from A down to D'],
  [salvagePicture({ kind: 'chit', grade: 'B' }), 'Loose chit', 'An SB can pick it up'],
  [salvagePicture({ kind: 'wreck', type: 'JB', side: 'rust' }), 'Wreck', 'An SB can tow it home'],
  [
    missilePicture({ side: 'cobalt', kind: 'ground' }),
    'Missile in flight',
    'GND hunts a ground unit, AIR a flying one',
  ],
];

function stackEntry(ruleset: Ruleset): Entry {
  const pieces = (['BB', 'JB', 'JB', 'RB'] as const).map((type): Piece => {
    const unit = { side: 'cobalt', type } as const;
    return { id: '', hex: '0000', rank: 'major', picture: unitPicture(unit, ruleset), kind: kindOf(unit) };
  });
  const stack = picture('stack', 80, (context) => {
    for (const figure of pieceFigures(slotsOf(pieces))) drawAt(context, figure.picture, figure);
  });
  return [stack, 'Stack', 'How many, and the types beneath. Point at it or tap it to fan it out'];
}

const LAST_TURN: readonly Entry[] = [
  [TRAIL, 'Trail', 'A move or retreat, from the ring'],
  [battleMark('kill'), 'Kill', 'Destroyed or captured'],
  [battleMark('hit'), 'Hit', 'A BCPC was damaged'],
  [battleMark('retreat'), 'Retreat', 'The target was driven back'],
  [battleMark('loss'), 'Attacker lost', 'The attack cost a BOPPER'],
  [battleMark('miss'), 'Miss', 'No effect, or the attackers fell back'],
];

/** The key to the map, with the numbers of the ruleset in play. */
export default function Legend({
  scenario,
  theme,
}: {
  readonly scenario: Scenario;
  readonly theme: Theme;
}): ReactElement {
  const { ruleset } = scenario;
  const scrapyards = scrapyardsOf(scenario);
  const gold: Entry[] =
    scrapyards.hexes.length > 0
      ? [
          [
            scrapyardPicture(theme),
            'Scrapyard',
            `Pays ${count(scrapyards.rp, 'RP')} a turn to the side that stands in it`,
          ],
        ]
      : [];
  const groups: (readonly [string, readonly Entry[]])[] = [
    ['Terrain (MP: movement points to enter)', [...terrainEntries(ruleset, theme), ...gold]],
    ['BOPPERs (Rust’s are square, Cobalt’s domed)', bopperEntries(ruleset)],
    ['Badges', badgeEntries(ruleset)],
    ['Other pieces', [stackEntry(ruleset), ...OTHER_PIECES]],
    ['The other side’s last turn', LAST_TURN],
  ];
  return <LegendSheet groups={groups} />;
}
