import type { ReactNode } from 'react';
import { bySide, SIDE_NAMES, type Side, type Viewer } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { count, isolated } from '../../../../core/text.ts';
import type { ReplaySource } from '../../../../match/replay-source.ts';
import { Folded } from '../../../../ui/replay/Folded.tsx';
import { LossesCard } from '../../../../ui/replay/LossesCard.tsx';
import type { Measure, ReportContent, ReportSection } from '../../../../ui/replay/parts.ts';
import { modelPicture } from '../../art/model-picture.ts';
import {
  battleFacts,
  type BattleFacts,
  type FigureKey,
  type ReportedLoss,
} from '../../files/battle-report.ts';
import type { RollKind } from '../../files/luck.ts';
import type { BrikWarsTypes } from '../../rules/contract.ts';
import { kerPowOf } from '../../rules/ker-pow.ts';
import { nameOf } from '../../rules/lookup.ts';
import { pieceOf } from '../../rules/roster.ts';
import type { View } from '../../rules/state.ts';
import { fullName, limbName, outcomeText } from '../table/phrases.ts';

const MEASURES: readonly (Measure & { key: FigureKey })[] = [
  { key: 'points', title: 'Points', caption: 'left to fight with' },
  { key: 'troopers', title: 'Troopers', caption: 'alive, not counting crews' },
  { key: 'machines', title: 'Machines', caption: 'and buildings that can still act' },
  { key: 'hits', title: 'Dents', caption: 'the times that its surviving machines have been harmed' },
];

const GAMBLES: readonly (readonly [RollKind, string])[] = [
  ['hit', 'Attacks that hit'],
  ['harm', 'Hits that beat the Armor'],
  ['wreck', 'Ker-Pow rolls of 18 or more'],
];

const FATES: Readonly<Record<ReportedLoss['cause'], string>> = {
  killed: 'killed',
  exploded: 'blown up',
  crashed: 'brought down',
  buried: 'buried',
  flewOff: 'lost off the table',
};

function fateOf(view: View, { id, cause, by }: ReportedLoss): string {
  const culprit = by === null ? '' : by === id ? ' by its own attack' : ` by ${fullName(view, by)}`;
  return `${nameOf(view, id)}, ${FATES[cause]}${culprit}`;
}

interface CardProps {
  readonly view: View;
  readonly facts: BattleFacts;
  readonly side: Side;
  readonly jump: Parameters<ReportSection['card']>[1];
}

function Losses({ view, facts, side, jump }: CardProps): ReactNode {
  const own = facts.losses.filter((loss) => loss.side === side);
  const pieces = own.map(({ id }) => pieceOf(view, id));
  const designs = new Map(pieces.map(({ design }) => [design.name, design]));
  return (
    <LossesCard
      side={side}
      toll={`${count(own.length, 'model')}, worth ${count(
        sum(pieces, ({ stats }) => stats.cost),
        'point',
      )}`}
      kinds={[...designs].map(([name, design]) => {
        const lost = pieces.filter((piece) => piece.design.name === name).length;
        // A designer's name has no plural that we could know.
        return {
          name: `× ${isolated(name)}`,
          plural: `× ${isolated(name)}`,
          lost,
          picture: modelPicture({ design, side }),
        };
      })}
      losses={own.map((loss) => ({ ...loss, text: fateOf(view, loss) }))}
      jump={jump}
    />
  );
}

function KerPows({ view, facts, side, jump }: CardProps): ReactNode {
  const own = facts.kerPows.filter((each) => each.side === side);
  return (
    <section className="card side-card stack" data-side={side} aria-label={`${SIDE_NAMES[side]}’s Ker-Pows`}>
      <h4 className="side-text">
        {SIDE_NAMES[side]}: {own.length > 0 ? `${count(own.length, 'result')} suffered` : 'none'}
      </h4>
      {own.length > 0 && (
        <Folded title="Each result">
          <ol className="plain-list">
            {own.map((each, n) => (
              <li key={n}>
                <button className="link" onClick={() => jump(each.at, [each.hex])}>
                  {nameOf(view, each.model)}
                  {each.limb !== undefined && `’s ${limbName(view, each.model, each.limb)}`}, turn {each.turn}
                  : {kerPowOf(each).title}
                </button>
              </li>
            ))}
          </ol>
        </Folded>
      )}
    </section>
  );
}

export function reportContent(source: ReplaySource<BrikWarsTypes>, viewer: Viewer): ReportContent {
  const facts = battleFacts(source, viewer);
  const { figures, luck, outcome } = facts;
  const view = source.viewAt(0, viewer);
  const section = (title: string, Card: typeof Losses): ReportSection => ({
    title,
    card: (side, jump) => <Card view={view} facts={facts} side={side} jump={jump} />,
  });
  return {
    verdict: outcome && outcomeText(outcome),
    measures: MEASURES.filter(({ key }) => figures.some(({ rust, cobalt }) => rust[key] + cobalt[key] > 0)),
    headline: { key: 'points', unit: 'points' },
    figures,
    sections: [section('Losses', Losses), ...(facts.kerPows.length > 0 ? [section('Ker-Pow', KerPows)] : [])],
    dice: bySide((side) => ({
      faces: luck[side].faces,
      gambles: GAMBLES.map(([kind, name]) => ({ name, welcome: true, ...luck[side][kind] })),
    })),
  };
}
