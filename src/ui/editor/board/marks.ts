import type { Label, Zone } from '../../../board/scene.ts';
import type { HexMap } from '../../../hex/map.ts';
import { ATTESTATIONS, hexesByAttestation, type Attestation } from '../../../store/editor/evidence.ts';
import type { ToolState } from '../../../store/editor/scenario-editor.ts';
import type { MapScenario } from '../../../store/editor/scenario-form.ts';
import type { EditorParts } from '../parts.ts';

export const ATTESTATION_LOOKS: Readonly<Record<Attestation, Omit<Zone, 'hexes'> | null>> = {
  attested: { colour: '#1f8a3b', pattern: 'fill' },
  mentioned: { colour: '#2f6fdb', pattern: 'dots' },
  ours: null,
  contradicted: { colour: '#d8261c', pattern: 'hatch' },
};

export const MARK_GOLD = '#e0a400';

function evidenceZones(map: HexMap): Zone[] {
  const hexes = hexesByAttestation(map);
  return ATTESTATIONS.flatMap((attestation) => {
    const look = ATTESTATION_LOOKS[attestation];
    return look ? [{ ...look, hexes: hexes[attestation] }] : [];
  });
}

/** All that the editor draws over the map, apart from the pieces. */
export function editorMarks(
  parts: EditorParts,
  scenario: MapScenario,
  tab: string,
  { piece, anchor, spotlight, overlays }: Pick<ToolState, 'piece' | 'anchor' | 'spotlight' | 'overlays'>,
): { zones: readonly Zone[]; labels: readonly Label[] } {
  const overlaid = (): Zone[] => [
    ...(overlays.includes('evidence') ? evidenceZones(scenario.map) : []),
    ...parts.overlays.flatMap((overlay) => (overlays.includes(overlay.label) ? overlay.zones(scenario) : [])),
  ];
  const { zones, labels } = tab === 'map' ? { zones: overlaid(), labels: [] } : parts.marks(scenario, piece);
  const all: Zone[] = [
    ...zones,
    { hexes: anchor ? [anchor] : [], colour: MARK_GOLD, pattern: 'crosshair' },
    { hexes: spotlight, colour: '#e0267f', pattern: 'hatch' },
  ];
  return { zones: all.filter(({ hexes }) => hexes.length > 0), labels };
}
