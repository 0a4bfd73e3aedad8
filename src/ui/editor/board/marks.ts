import { SIDE_COLOURS } from '../../../art/palette.ts';
import type { Label, Zone } from '../../../board/scene.ts';
import { SIDES } from '../../../core/sides.ts';
import { EDGES } from '../../../games/salvage-wars/rules/pieces.ts';
import type { Scenario } from '../../../games/salvage-wars/rules/scenario.ts';
import { bcpcHexes } from '../../../games/salvage-wars/rules/setup/complexes.ts';
import { STANDINGS, standingsOf, type Standing } from '../../../store/editor/evidence.ts';
import type { Hand } from '../../../store/editor/hand.ts';

type Look = Omit<Zone, 'hexes'>;

export const STANDING_LOOKS: Readonly<Record<Standing, Look | null>> = {
  attested: { colour: '#1f8a3b', pattern: 'fill' },
  mentioned: { colour: '#2f6fdb', pattern: 'dots' },
  ours: null,
  contradicted: { colour: '#d8261c', pattern: 'hatch' },
};

const GOLD = '#e0a400';

function evidenceZones({ map }: Scenario): Zone[] {
  const standings = standingsOf(map);
  return STANDINGS.flatMap((standing) => {
    const look = STANDING_LOOKS[standing];
    return look ? [{ ...look, hexes: standings[standing] }] : [];
  });
}

type Shown = Pick<Hand, 'tab' | 'anchor' | 'spotlight' | 'showEvidence' | 'showBcpcHexes'>;

/** All that the editor draws over the map, apart from the pieces. */
export function marksOf(scenario: Scenario, hand: Shown): { zones: Zone[]; labels: Label[] } {
  const zones: Zone[] = [];
  const labels: Label[] = [];
  if (hand.tab === 'map') {
    if (hand.showEvidence) zones.push(...evidenceZones(scenario));
    const legal = hand.showBcpcHexes ? EDGES.flatMap((edge) => bcpcHexes(scenario, edge)) : [];
    zones.push({ hexes: legal, colour: '#8a3fd1', pattern: 'outline' });
  } else {
    const firstSites = scenario.position ? [] : scenario.firstSites;
    zones.push({ hexes: firstSites, colour: GOLD, pattern: 'ring' });
    for (const side of SIDES) {
      const { objectives } = scenario.sides[side];
      zones.push({ hexes: Object.keys(objectives), colour: SIDE_COLOURS[side], pattern: 'outline' });
    }
    const { rust, cobalt } = scenario.sides;
    for (const hex of Object.keys({ ...rust.objectives, ...cobalt.objectives })) {
      const points = [rust, cobalt].map(
        ({ objectives }, n) => hex in objectives && `${'RC'[n]} ${objectives[hex]}`,
      );
      labels.push({ hex, text: points.filter(Boolean).join(' · ') });
    }
  }
  zones.push({ hexes: hand.anchor ? [hand.anchor] : [], colour: GOLD, pattern: 'crosshair' });
  zones.push({ hexes: hand.spotlight, colour: '#e0267f', pattern: 'hatch' });
  return { zones: zones.filter(({ hexes }) => hexes.length > 0), labels };
}
