import { SIDE_COLOURS } from '../../../../../art/palette.ts';
import type { Label, Zone } from '../../../../../board/scene.ts';
import { SIDES } from '../../../../../core/sides.ts';
import { MARK_GOLD } from '../../../../../ui/editor/board/marks.ts';
import type { MapOverlay } from '../../../../../ui/editor/parts.ts';
import { goldZones } from '../../../art/scrapyard-marks.ts';
import { EDGES } from '../../../rules/pieces.ts';
import type { Scenario } from '../../../rules/scenario.ts';
import { scrapyardsOf } from '../../../rules/scrapyards.ts';
import { bcpcHexes } from '../../../rules/setup/complexes.ts';

export const BCPC_OVERLAY: MapOverlay<Scenario> = {
  label: 'Show where a BCPC may stand',
  zones: (scenario) => [
    { hexes: EDGES.flatMap((edge) => bcpcHexes(scenario, edge)), colour: '#8a3fd1', pattern: 'outline' },
  ],
};

/** The scrapyards, the first sites and the objectives. */
export function scenarioMarks(scenario: Scenario): { zones: Zone[]; labels: Label[] } {
  const { position, firstSites, sides } = scenario;
  const zones: Zone[] = [
    ...goldZones(scrapyardsOf(scenario).hexes),
    { hexes: position ? [] : firstSites, colour: MARK_GOLD, pattern: 'ring' },
  ];
  for (const side of SIDES)
    zones.push({
      hexes: Object.keys(sides[side].objectives),
      colour: SIDE_COLOURS[side],
      pattern: 'outline',
    });
  const { rust, cobalt } = sides;
  const labels = Object.keys({ ...rust.objectives, ...cobalt.objectives }).map((hex) => {
    const points = [rust, cobalt].map(
      ({ objectives }, n) => hex in objectives && `${'RC'[n]} ${objectives[hex]}`,
    );
    return { hex, text: points.filter(Boolean).join(' · ') };
  });
  return { zones, labels };
}
