import type { ReactNode } from 'react';
import { count } from '../../../../core/text.ts';
import { board } from '../../../../ui/map/the-board.ts';
import type { Inspected, ReplayPanelProps, ReplayParts } from '../../../../ui/replay/parts.ts';
import type { SalvageTypes } from '../../rules/contract.ts';
import { findUnit } from '../../rules/lookup.ts';
import { scoreOf } from '../../rules/victory.ts';
import { FactoryPanel } from '../table/FactoryPanel.tsx';
import { HexCard } from '../table/HexCard.tsx';
import { PANEL_TABS } from '../table/panel-tabs.ts';
import { ProgramsPanel } from '../table/ProgramsPanel.tsx';
import { SalvagePanel } from '../table/SalvagePanel.tsx';
import { UnitCard } from '../table/UnitCard.tsx';
import { UnitsPanel } from '../table/UnitsPanel.tsx';
import { HIGHLIGHT_KINDS, SALVAGE_OUTLINE } from './outline-rules.ts';
import { reportContent } from './report-content.tsx';

type Props = ReplayPanelProps<SalvageTypes>;

function panel(tab: string, { view, inspected, onInspect }: Props): ReactNode {
  // A game puts the active side first, but a replay keeps one order throughout.
  const first = view.viewer === 'cobalt' ? 'cobalt' : 'rust';
  switch (tab) {
    case 'factory':
      return <FactoryPanel view={view} first={first} />;
    case 'salvage':
      return <SalvagePanel view={view} />;
    case 'programs':
      return <ProgramsPanel view={view} first={first} />;
    default:
      return (
        <UnitsPanel
          view={view}
          first={first}
          selected={inspected?.piece ? [inspected.piece] : []}
          onChoose={({ hex, id }) => {
            onInspect({ hex, piece: id });
            board.flash([hex]);
          }}
        />
      );
  }
}

function cards(inspected: Inspected, { view, onInspect }: Props): ReactNode {
  const unit = findUnit(view, inspected.piece ?? '');
  return (
    <>
      {unit && <UnitCard view={view} unit={unit} />}
      <HexCard
        view={view}
        hex={unit?.hex ?? inspected.hex}
        besides={unit?.id}
        onChoose={({ hex, id }) => onInspect({ hex, piece: id })}
      />
    </>
  );
}

export const SALVAGE_REPLAY: ReplayParts<SalvageTypes> = {
  ...SALVAGE_OUTLINE,
  highlightKinds: Object.values(HIGHLIGHT_KINDS),
  secrets: 'programs',
  tabs: PANEL_TABS,
  panel,
  cards,
  score: (view, side) => count(scoreOf(view, side).total, 'point'),
  report: reportContent,
};
