import type { ReactNode } from 'react';
import type { Theme } from '../../../../art/palette.ts';
import { swatchPicture } from '../../../../art/swatches.ts';
import { battleMark } from '../../../../art/traces.ts';
import type { Picture } from '../../../../board/scene.ts';
import { LegendSheet, TRAIL, type LegendEntry } from '../../../../ui/table/LegendSheet.tsx';
import { counterPicture, type Badges } from '../../art/counter.ts';
import { masonryPicture, RUBBLE } from '../../art/masonry.ts';
import type { ModelLook } from '../../art/model-picture.ts';
import { DESIGNS } from '../../content/designs.ts';
import type { Design } from '../../rules/design/design.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { groundEffects } from './HexCard.tsx';

const trooper = (badges: Badges, damage?: ModelLook['damage']): Picture =>
  counterPicture({ design: DESIGNS.rifleman, side: 'rust', tag: 'RIF2', damage }, badges);
const machine = (design: Design, badges: Badges, damage?: ModelLook['damage']): Picture =>
  counterPicture({ design, side: 'cobalt', facing: 1, damage }, badges);

const MODELS: readonly LegendEntry[] = [
  [
    trooper({ squad: 'A' }),
    'Trooper',
    'Rifleman 2. The round letter is its squad’s, where a side has several',
  ],
  [machine(DESIGNS.skeeter, {}), 'Facing', 'The gold arrow. A fixed weapon covers 60°'],
  [
    machine(DESIGNS.terrier, { line: '2' }),
    'Brain',
    'The line of its program that it last obeyed, or ! for what it was told',
  ],
  [machine(DESIGNS.lunchbox, { riders: 5 }), 'Riders', 'Pick the carrier to reach them'],
  [machine(DESIGNS.magpie, { aloft: true }), 'In the air', 'It sees, and is seen, from anywhere'],
  [trooper({ done: true }), 'Done', 'It has moved, or attacked, in this phase'],
  [trooper({ locked: true }), 'In close combat', 'It cannot fire, and leaving costs a free blow'],
  [trooper({}, { down: true }), 'Down', 'It must stand up before it attacks'],
  [
    machine(DESIGNS.harvestman, { hits: 2 }, { lostLimbs: [0], smoking: true }),
    'Damaged',
    'How often its Armor was beaten. Its card says what came of it',
  ],
  [machine(DESIGNS.landlord, {}, { wrecked: true }), 'Hulk', 'It has no crew, and counts for no points'],
  [trooper({ ticking: true }), 'Time bomb', 'One is stuck to it'],
];

function groundEntries(ruleset: Ruleset, theme: Theme): LegendEntry[] {
  const effects = groundEffects(ruleset);
  const { trooperUphill, vehicleUphill } = ruleset.battle;
  return [
    [swatchPicture('woods', theme), 'Woods', effects.woods],
    [RUBBLE, 'Ruins', `${effects.ruins} Breached masonry becomes ruins.`],
    [masonryPicture('wall', { side: null, rating: 3, height: 3 }), 'Wall or fence', effects.wall],
    [masonryPicture('room', { side: null, rating: 2, height: 3 }), 'Building', effects.room],

    [swatchPicture('water', theme), 'Water', effects.water],
    [
      swatchPicture('hill', theme),
      'Hill',
      `Going up costs ${trooperUphill}″ more, or ${vehicleUphill}″ for a machine. A crest blocks sight.`,
    ],
    [swatchPicture('cliff', theme), 'Cliff', 'Only flyers and jumping robots cross it.'],
  ];
}

const LAST_TURN: readonly LegendEntry[] = [
  [TRAIL, 'Trail', 'A move, from the ring'],
  [battleMark('kill'), 'Kill', 'A model was destroyed'],
  [battleMark('hit'), 'Harm', 'Its Armor was beaten'],
  [battleMark('miss'), 'No harm', 'A miss, or the Armor held'],
];

/** The key to the table, with the numbers of the ruleset in play. */
export function Legend({ ruleset, theme }: { readonly ruleset: Ruleset; readonly theme: Theme }): ReactNode {
  return (
    <LegendSheet
      groups={[
        ['Models (Rust’s bases are square, Cobalt’s domed)', MODELS],
        ['The table (a hex is an inch)', groundEntries(ruleset, theme)],
        ['The other side’s last turn', LAST_TURN],
      ]}
    />
  );
}
