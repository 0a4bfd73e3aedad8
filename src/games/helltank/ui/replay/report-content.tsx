import type { ReactNode } from 'react';
import { bySide, type Side, type Viewer } from '../../../../core/sides.ts';
import { count } from '../../../../core/text.ts';
import type { ReplaySource } from '../../../../match/replay-source.ts';
import { LossesCard } from '../../../../ui/replay/LossesCard.tsx';
import type { Measure, ReportContent, ReportSection } from '../../../../ui/replay/parts.ts';
import { unitPicture } from '../../art/unit-picture.ts';
import { battleFacts, type FigureKey, type ReportedLoss, type RollKind } from '../../files/battle-report.ts';
import type { HelltankTypes } from '../../rules/contract.ts';
import { UNIT_TYPES } from '../../rules/ruleset.ts';
import { dollars } from '../../rules/wording.ts';
import { outcomeText, unitName } from '../table/phrases.ts';

const MEASURES: readonly (Measure & { key: FigureKey })[] = [
  { key: 'score', title: 'VPs', caption: 'had the game ended then' },
  { key: 'units', title: 'Units', caption: 'on the map' },
  { key: 'lost', title: 'Losses', caption: 'so far, in millions of dollars' },
  { key: 'mines', title: 'Mines', caption: 'lying in wait' },
];

const GAMBLES: readonly (readonly [RollKind, string])[] = [
  ['fire', 'Hits by Fire'],
  ['opFire', 'Hits by OpFire'],
  ['mine', 'Hits by mines'],
  ['disabling', 'Rolls that disabled a weapon'],
  ['initiative', 'Turns with the initiative'],
];

const KILLERS = { fire: 'shot', opFire: 'caught by OpFire', mine: 'caught by a mine' };

const fateOf = ({ cause, by }: ReportedLoss): string =>
  ({ enemy: KILLERS[by], friend: 'hit by its own side', exit: 'lost over an enemy edge' })[cause];

export function reportContent(source: ReplaySource<HelltankTypes>, viewer: Viewer): ReportContent {
  const { figures, losses, luck, outcome } = battleFacts(source, viewer);
  const { scenario } = source.viewAt(0, viewer);
  const { ruleset } = scenario;
  const onPoints = scenario.victory.kind === 'points';
  const shown = {
    score: onPoints,
    units: true,
    lost: true,
    mines: figures.some(({ rust, cobalt }) => rust.mines + cobalt.mines > 0),
  };

  function card(side: Side, jump: Parameters<ReportSection['card']>[1]): ReactNode {
    const own = losses.filter((loss) => loss.side === side);
    return (
      <LossesCard
        side={side}
        toll={`${count(own.length, 'unit')}, worth ${dollars(figures.at(-1)?.[side].lost ?? 0)}`}
        kinds={UNIT_TYPES.map((type) => ({
          name: ruleset.units[type].name,
          lost: own.filter((loss) => loss.type === type).length,
          picture: unitPicture({ side, type }),
        }))}
        losses={own.map((loss) => ({ ...loss, text: `${unitName(ruleset, loss)}, ${fateOf(loss)}` }))}
        jump={jump}
      />
    );
  }

  return {
    verdict: outcome && outcomeText(scenario, outcome),
    measures: MEASURES.filter(({ key }) => shown[key]),
    headline: onPoints ? { key: 'score', unit: 'VPs' } : { key: 'units', unit: 'units' },
    figures,
    sections: [{ title: 'Losses', card }],
    dice: bySide((side) => ({
      faces: luck[side].faces,
      gambles: GAMBLES.map(([kind, name]) => ({ name, welcome: true, ...luck[side][kind] })),
    })),
  };
}
