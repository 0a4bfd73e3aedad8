import { SIDE_COLOURS } from '../../../../art/palette.ts';
import type { Label, Zone } from '../../../../board/scene.ts';
import { bySide, SIDES } from '../../../../core/sides.ts';
import { gridOf } from '../../../../hex/grid.ts';
import { isCrest, isWoodsOrTown } from '../../../../hex/sight.ts';
import type { MapOverlay } from '../../../../ui/editor/parts.ts';
import { arrivalHexes, isInRegion } from '../../rules/regions.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { goalMarks } from '../table/scene-of.ts';

/** Each side's goals, and where its groups start or enter unless that is anywhere. */
export function scenarioMarks(scenario: Scenario): { zones: readonly Zone[]; labels: readonly Label[] } {
  const { map, sides, position } = scenario;
  const starts = SIDES.map((side): Zone => ({
    hexes: sides[side].groups.flatMap(({ turn, edges, region }) => {
      const ways = turn > 0 ? edges : region === 'anywhere' ? [] : [null];
      return ways.flatMap((edge) => arrivalHexes(map, { turn, early: false, edge, region, near: null }));
    }),
    colour: SIDE_COLOURS[side],
    pattern: 'dots',
  }));
  const { zones, labels } = goalMarks({ scenario, taken: bySide(() => []) });
  return { zones: [...(position ? [] : starts), ...zones], labels };
}

export const OVERLAYS: readonly MapOverlay<Scenario>[] = [
  {
    label: 'Show what blocks a line of fire',
    zones: ({ map }) => [
      {
        hexes: gridOf(map).cells.flatMap((cell) => (isWoodsOrTown(cell) || isCrest(cell) ? [cell.hex] : [])),
        colour: '#8a3fd1',
        pattern: 'outline',
      },
    ],
  },
  {
    label: 'Show what is northeast of the canal',
    zones: ({ map }) => [
      {
        hexes: gridOf(map).cells.flatMap(({ hex }) => (isInRegion(map, 'northeast', hex) ? [hex] : [])),
        colour: SIDE_COLOURS.rust,
        pattern: 'dots',
      },
    ],
  },
];
