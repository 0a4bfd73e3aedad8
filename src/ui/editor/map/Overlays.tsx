import type { ReactNode } from 'react';
import { ATTESTATIONS, hexesByAttestation, type Attestation } from '../../../store/editor/evidence.ts';
import { WithGlossary } from '../../kit/Abbr.tsx';
import { Check } from '../../kit/Choice.tsx';
import { ATTESTATION_LOOKS } from '../board/marks.ts';
import { useEditedScenario, useEditor, useEditorTool, useGameEditor } from '../editor-context.ts';

const MEANINGS: Readonly<Record<Attestation, string>> = {
  attested: 'Filled: the rulebook tells something of the terrain',
  mentioned: 'Dotted: it only mentions the hex',
  ours: 'Plain: no evidence, so our guess until you change it',
  contradicted: 'Hatched: this map disagrees with the rulebook',
};

function EvidenceKey(): ReactNode {
  const hexes = hexesByAttestation(useEditedScenario(({ map }) => map));
  return (
    <ul className="plain-list item-list small" aria-label="Key to the evidence">
      {ATTESTATIONS.map((attestation) => (
        <li key={attestation} className="item-row">
          <span
            className="evidence-swatch"
            data-pattern={ATTESTATION_LOOKS[attestation]?.pattern}
            style={{ color: ATTESTATION_LOOKS[attestation]?.colour }}
          />
          <span className="grow">{MEANINGS[attestation]}</span>
          <b>{hexes[attestation].length}</b>
        </li>
      ))}
    </ul>
  );
}

export function OverlayCheck({ name, children }: { name: string; children: ReactNode }): ReactNode {
  const editor = useEditor();
  const shown = useEditorTool(({ overlays }) => overlays.includes(name));
  return (
    <Check checked={shown} onChange={(show) => editor.showOverlay(name, show)}>
      {children}
    </Check>
  );
}

export function Overlays(): ReactNode {
  const showsEvidence = useEditorTool(({ overlays }) => overlays.includes('evidence'));
  return (
    <div>
      {useGameEditor().parts.overlays.map(({ label }) => (
        <OverlayCheck key={label} name={label}>
          <WithGlossary quiet>{label}</WithGlossary>
        </OverlayCheck>
      ))}
      <OverlayCheck name="evidence">Show what the Helltank rulebook attests</OverlayCheck>
      {showsEvidence && <EvidenceKey />}
    </div>
  );
}
