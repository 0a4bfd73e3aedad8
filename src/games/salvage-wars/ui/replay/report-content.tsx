import { bySide, type Viewer } from '../../../../core/sides.ts';
import type { ReplaySource } from '../../../../match/replay-source.ts';
import type { Measure, ReportContent } from '../../../../ui/replay/parts.ts';
import { battleFacts, type FigureKey, type RollKind } from '../../files/battle-report.ts';
import type { SalvageTypes } from '../../rules/contract.ts';
import { scrapyardsOf } from '../../rules/scrapyards.ts';
import { outcomeText } from '../table/phrases.ts';
import { LossCard } from './LossCard.tsx';

const MEASURES: readonly (Measure & { key: FigureKey })[] = [
  { key: 'strength', title: 'Strength', caption: 'printed on all its robots' },
  { key: 'rp', title: 'RPs', caption: 'resource points in stocks, bins and jobs' },
  { key: 'salvage', title: 'Salvage', caption: 'resource points processed so far' },
  { key: 'scrapyards', title: 'Scrapyards', caption: 'resource points that they have paid so far' },
  { key: 'score', title: 'Score', caption: 'had the game ended then' },
];

const GAMBLES: readonly { kind: RollKind; name: string; welcome: boolean }[] = [
  { kind: 'DE', name: 'Attacks that gave DE', welcome: true },
  { kind: 'AE', name: 'Attacks that gave AE', welcome: false },
  { kind: 'yield', name: 'RPs from processing', welcome: true },
  { kind: 'depletion', name: 'Digs that wore a site down', welcome: false },
];

export function reportContent(source: ReplaySource<SalvageTypes>, viewer: Viewer): ReportContent {
  const { figures, losses, luck, outcome } = battleFacts(source, viewer);
  const { scenario } = source.viewAt(0, viewer);
  const { ruleset } = scenario;
  return {
    verdict: outcome && outcomeText(outcome),
    measures: MEASURES.filter(({ key }) => key !== 'scrapyards' || scrapyardsOf(scenario).hexes.length > 0),
    headline: { key: 'score', unit: 'points' },
    figures,
    sections: [
      {
        title: 'Losses',
        card: (side, jump) => <LossCard side={side} losses={losses} ruleset={ruleset} jump={jump} />,
      },
    ],
    dice: bySide((side) => ({
      faces: luck[side].faces,
      gambles: GAMBLES.map(({ kind, name, welcome }) => ({ name, welcome, ...luck[side][kind] })),
    })),
  };
}
