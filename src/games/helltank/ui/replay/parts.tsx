import type { ReactNode } from 'react';
import { count } from '../../../../core/text.ts';
import { board } from '../../../../ui/map/the-board.ts';
import type { Inspected, ReplayPanelProps, ReplayParts } from '../../../../ui/replay/parts.ts';
import type { HelltankTypes } from '../../rules/contract.ts';
import { findPiece, isOnMap, unitsOf } from '../../rules/lookup.ts';
import type { Reserve, Unit } from '../../rules/pieces.ts';
import { arrivalHexes } from '../../rules/regions.ts';
import { scoreOf } from '../../rules/score.ts';
import { HexCard } from '../table/HexCard.tsx';
import { MissionPanel } from '../table/MissionPanel.tsx';
import { UnitCard } from '../table/UnitCard.tsx';
import { UnitsPanel } from '../table/UnitsPanel.tsx';
import { HELLTANK_OUTLINE, HIGHLIGHT_KINDS } from './outline-rules.ts';
import { reportContent } from './report-content.tsx';

type Props = ReplayPanelProps<HelltankTypes>;

function inspect({ view, onInspect }: Props, piece: Unit | Reserve): void {
  const hexes = isOnMap(piece) ? [piece.hex] : arrivalHexes(view.scenario.map, piece.arrival);
  const [hex] = hexes;
  if (!hex) return;
  onInspect({ hex, piece: piece.id });
  if (isOnMap(piece) || piece.arrival.edge) board.flash(hexes);
}

function panel(tab: string, props: Props): ReactNode {
  const { view, inspected } = props;
  // A replay keeps the sides in one order throughout.
  const first = view.viewer === 'cobalt' ? 'cobalt' : 'rust';
  if (tab === 'mission') return <MissionPanel view={view} first={first} />;
  return (
    <UnitsPanel
      view={view}
      first={first}
      selected={[inspected?.piece ?? '']}
      onChoose={(piece) => inspect(props, piece)}
    />
  );
}

function cards(inspected: Inspected, props: Props): ReactNode {
  const { view } = props;
  const piece = findPiece(view, inspected.piece ?? '');
  const hex = piece ? isOnMap(piece) && piece.hex : inspected.hex;
  return (
    <>
      {piece && <UnitCard view={view} unit={piece} />}
      {hex && <HexCard view={view} hex={hex} besides={piece?.id} onChoose={(unit) => inspect(props, unit)} />}
    </>
  );
}

export const HELLTANK_REPLAY: ReplayParts<HelltankTypes> = {
  ...HELLTANK_OUTLINE,
  highlightKinds: HIGHLIGHT_KINDS,
  secrets: 'hidden units, weapons and mines',
  tabs: { units: 'Units', mission: 'Mission' },
  panel,
  cards,
  score: (view, side) =>
    view.scenario.victory.kind === 'points'
      ? count(scoreOf(view, side).total, 'VP')
      : count(unitsOf(view, side).length, 'unit'),
  report: reportContent,
};
