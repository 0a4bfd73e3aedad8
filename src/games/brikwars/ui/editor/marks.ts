import { SIDE_COLOURS } from '../../../../art/palette.ts';
import type { Label, Zone } from '../../../../board/scene.ts';
import { SIDES } from '../../../../core/sides.ts';
import { isCrest } from '../../../../hex/sight.ts';
import type { MapOverlay } from '../../../../ui/editor/parts.ts';
import { fieldOf } from '../../rules/field.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { zoneOf } from '../../rules/setup/zones.ts';
import { layoutOf } from './layout.ts';
import { sceneryAt } from './scenery/edits.ts';

const setupZones = (scenario: Scenario): Zone[] =>
  SIDES.map((side) => ({
    hexes: zoneOf({ scenario, north: scenario.north }, side).map(({ hex }) => hex),
    colour: SIDE_COLOURS[side],
    pattern: 'dots',
  }));

/** Where the armies set up, and the wall or building that is selected. */
export function scenarioMarks(
  scenario: Scenario,
  selected: string | null,
): { zones: readonly Zone[]; labels: readonly Label[] } {
  const hexes = scenario.scenery[sceneryAt(scenario, selected)]?.hexes ?? [];
  return {
    zones: [
      ...(scenario.position ? [] : setupZones(scenario)),
      { hexes, colour: '#8a3fd1', pattern: 'fill' },
    ],
    labels: [],
  };
}

function sightBlockers(scenario: Scenario): Zone[] {
  const { grid, ground } = fieldOf(layoutOf(scenario));
  const isOpen = (index: number): boolean => ground[index] === 'clear' || ground[index] === 'water';
  const hexes = grid.cells.filter((cell) => isCrest(cell) || !isOpen(cell.index)).map(({ hex }) => hex);
  return [{ hexes, colour: '#8a3fd1', pattern: 'outline' }];
}

export const OVERLAYS: readonly MapOverlay<Scenario>[] = [
  { label: 'Show what blocks a line of sight', zones: sightBlockers },
  { label: 'Show where the armies set up', zones: setupZones },
];
