import type { ReactNode } from 'react';
import { useEditor } from '../../../store/editor/editor.ts';
import { STANDINGS, standingsOf, type Standing } from '../../../store/editor/evidence.ts';
import { useHand } from '../../../store/editor/hand.ts';
import { WithGlossary } from '../../kit/Abbr.tsx';
import { Check } from '../../kit/Choice.tsx';
import { STANDING_LOOKS } from '../board/marks.ts';

const MEANINGS: Readonly<Record<Standing, string>> = {
  attested: 'Filled: the rulebook tells something of the terrain',
  mentioned: 'Dotted: it only mentions the hex',
  ours: 'Plain: no evidence, so our guess until you change it',
  contradicted: 'Hatched: this map disagrees with the rulebook',
};

function EvidenceKey(): ReactNode {
  const standings = standingsOf(useEditor(({ scenario }) => scenario.map));
  return (
    <ul className="plain-list item-list small" aria-label="Key to the evidence">
      {STANDINGS.map((standing) => (
        <li key={standing} className="item-row">
          <span
            className="evidence-swatch"
            data-pattern={STANDING_LOOKS[standing]?.pattern}
            style={{ color: STANDING_LOOKS[standing]?.colour }}
          />
          <span className="grow">{MEANINGS[standing]}</span>
          <b>{standings[standing].length}</b>
        </li>
      ))}
    </ul>
  );
}

export function Overlays(): ReactNode {
  const showEvidence = useHand((hand) => hand.showEvidence);
  const showBcpcHexes = useHand((hand) => hand.showBcpcHexes);
  return (
    <div>
      <Check checked={showBcpcHexes} onChange={(show) => useHand.setState({ showBcpcHexes: show })}>
        <WithGlossary quiet>Show where a BCPC may stand</WithGlossary>
      </Check>
      <Check checked={showEvidence} onChange={(show) => useHand.setState({ showEvidence: show })}>
        Show what the Helltank rulebook attests
      </Check>
      {showEvidence && <EvidenceKey />}
    </div>
  );
}
