import type { ReactElement } from 'react';
import type { Theme } from '../../../../art/palette.ts';
import { swatchPicture, type Swatch } from '../../../../art/swatches.ts';
import { battleMark } from '../../../../art/traces.ts';
import type { Picture } from '../../../../board/scene.ts';
import { capital } from '../../../../core/text.ts';
import type { Terrain } from '../../../../hex/map.ts';
import { LegendSheet, TRAIL, type LegendEntry } from '../../../../ui/table/LegendSheet.tsx';
import { minePicture, unitPicture, type UnitLook } from '../../art/unit-picture.ts';
import { UNIT_TYPES, type Ruleset } from '../../rules/ruleset.ts';
import { byClass } from './HexCard.tsx';
import { specText } from './UnitCard.tsx';

function terrainEntries({ terrain }: Ruleset, theme: Theme): LegendEntry[] {
  const costs = (kind: Terrain | 'slope' | 'cliffUp'): string =>
    byClass((mobility) => terrain[mobility][kind]);
  const entries: (readonly [Swatch, string, string])[] = [
    ['clear', 'Clear', capital(costs('clear'))],
    ['town', 'Town', `${capital(costs('town'))}. Cover; blocks fire`],
    ['woods', 'Woods', `${capital(costs('woods'))}. Cover; blocks fire`],
    ['water', 'Canal', capital(costs('canal'))],
    ['hill', 'Slope', `Added going up: ${costs('slope')}. A crest blocks fire`],
    ['cliff', 'Cliff', `Added going up: ${costs('cliffUp')}`],
    ['road', 'Highway', `Hexes for 1 MP: ${byClass((mobility) => terrain[mobility].highwayHexes ?? false)}`],
  ];
  return entries.map(([swatch, name, meaning]) => [swatchPicture(swatch, theme), name, meaning]);
}

const marked = (look: Partial<UnitLook>): Picture =>
  unitPicture({ side: 'rust', type: 'tank', id: 'r12', ...look });
const READY = { kind: 'tank', revealed: true, used: false, disabled: false } as const;

const MARKS: readonly LegendEntry[] = [
  [marked({ executed: true }), 'Executed', 'Dimmed: it has had its go in this turn'],
  [marked({ fired: true }), 'Fired', 'It can neither fire nor evade until the next turn'],
  [
    marked({ type: 'mtt', fired: true, weapons: [READY] }),
    'Fired, but armed',
    'It cannot evade, and has a weapon left',
  ],
  [marked({ evading: true }), 'Evading', 'Faster and harder to hit, but it cannot fire'],
  [marked({ type: null, faceDown: true }), 'Face down', 'Its type is secret'],
  [marked({ faceDown: true }), 'Your own, face down', 'Only you see what it is'],
  [marked({ type: 'helltank', damage: 12 }), 'Damage', 'A Helltank’s Damage Points'],
  [
    minePicture({ side: 'rust', round: 'emf' }),
    'Minefield',
    'Attacks the first enemy on the ground to enter its hex',
  ],
  [minePicture({ side: 'cobalt', round: 'sleeper' }), 'Sleeper', 'Attacks the first that comes near'],
];

const LAST_EXECUTION: readonly LegendEntry[] = [
  [TRAIL, 'Trail', 'A move, from the ring'],
  [battleMark('kill'), 'Kill', 'The target was destroyed'],
  [battleMark('hit'), 'Hit', 'A Helltank was damaged'],
  [battleMark('miss'), 'Miss', 'No effect'],
];

/** The key to the map, with the numbers of the ruleset in play. */
export function Legend({
  ruleset,
  theme,
}: {
  readonly ruleset: Ruleset;
  readonly theme: Theme;
}): ReactElement {
  const units = UNIT_TYPES.map((type, n): LegendEntry => [
    unitPicture({ side: n % 2 === 0 ? 'rust' : 'cobalt', type }),
    ruleset.units[type].name,
    specText(ruleset, type),
  ]);
  return (
    <LegendSheet
      groups={[
        ['Units (Rust’s are square, Cobalt’s domed)', units],
        ['Badges and mines', MARKS],
        ['Terrain (movement points to enter)', terrainEntries(ruleset, theme)],
        ['The other side’s last execution', LAST_EXECUTION],
      ]}
    />
  );
}
