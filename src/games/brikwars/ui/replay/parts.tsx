import type { ReactNode } from 'react';
import { count } from '../../../../core/text.ts';
import { board } from '../../../../ui/map/the-board.ts';
import type { Inspected, ReplayPanelProps, ReplayParts } from '../../../../ui/replay/parts.ts';
import type { BrikWarsTypes } from '../../rules/contract.ts';
import { findModel } from '../../rules/lookup.ts';
import type { Model } from '../../rules/state.ts';
import { pointsLeft } from '../../rules/victory.ts';
import { HexCard } from '../table/HexCard.tsx';
import { ModelCard } from '../table/ModelCard.tsx';
import { BrainsPanel, ModelsPanel } from '../table/ModelsPanel.tsx';
import { BattlePanel } from '../table/ScoreSheet.tsx';
import { BRIKWARS_OUTLINE, HIGHLIGHT_KINDS } from './outline-rules.ts';
import { reportContent } from './report-content.tsx';

type Props = ReplayPanelProps<BrikWarsTypes>;

function panel(tab: string, { view, inspected, onInspect }: Props): ReactNode {
  if (tab === 'battle') return <BattlePanel view={view} />;
  const List = tab === 'brains' ? BrainsPanel : ModelsPanel;

  function inspect({ id, hex }: Model): void {
    onInspect({ hex, piece: id });
    board.flash([hex]);
  }

  // A replay keeps the sides in one order throughout.
  const first = view.viewer === 'cobalt' ? 'cobalt' : 'rust';
  return <List view={view} first={first} selected={[inspected?.piece ?? '']} onChoose={inspect} />;
}

function cards({ piece, hex }: Inspected, { view }: Props): ReactNode {
  const model = findModel(view, piece ?? '');
  return (
    <>
      {model && <ModelCard view={view} id={model.id} />}
      <HexCard view={view} hex={model?.hex ?? hex} />
    </>
  );
}

export const BRIKWARS_REPLAY: ReplayParts<BrikWarsTypes> = {
  ...BRIKWARS_OUTLINE,
  highlightKinds: HIGHLIGHT_KINDS,
  secrets: null,
  tabs: { models: 'Models', brains: 'Brains', battle: 'Battle' },
  panel,
  cards,
  score: (view, side) => count(pointsLeft(view, side), 'point'),
  report: reportContent,
};
