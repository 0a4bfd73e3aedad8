import type { ReactNode } from 'react';
import { faultsIn } from '../../../../../store/editor/designs.ts';
import { setValue, useEditor } from '../../../../../store/editor/editor.ts';
import { emptyHand, useHand } from '../../../../../store/editor/hand.ts';
import { LOOK } from '../../../../../store/editor/tools.ts';
import { notify } from '../../../../../store/notices.ts';
import { selectPiece } from '../../../../../ui/editor/board/press.ts';
import { Select } from '../../../../../ui/editor/fields/inputs.tsx';
import { Hint } from '../../../../../ui/editor/fields/layout.tsx';
import { ToolButton } from '../../../../../ui/editor/fields/ToolButton.tsx';
import { TypedHexes } from '../../../../../ui/editor/fields/TypedHexes.tsx';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { board } from '../../../../../ui/map/the-board.ts';
import { freshSeed } from '../../../../../ui/play/start-game.ts';
import { problemsOf } from '../../../files/problems/problems.ts';
import { pieceName } from '../board/pieces.ts';
import { barePosition, readyPosition } from '../edits/new-position.ts';
import { findPlaced, idOf, placedIn, type Placed } from '../edits/position-edits.ts';
import { Palette } from './Palette.tsx';
import { PieceCard } from './PieceCard.tsx';
import { TurnFields } from './TurnFields.tsx';

function setUp(): void {
  const { scenario } = useEditor.getState();
  const position = faultsIn(problemsOf(scenario)) === 0 && readyPosition(scenario, freshSeed());
  if (position) setValue(['position'], position);
  else notify({ tone: 'refusal', text: 'This scenario cannot be set up until its errors are mended.' });
}

function NoPosition(): ReactNode {
  return (
    <div className="stack">
      <p>
        <WithGlossary>
          This scenario begins with set-up: the players place chits, buy BOPPERs and deploy them. Prepare a
          position to start them in the thick of it instead.
        </WithGlossary>
      </p>
      <button
        className="primary"
        onClick={() => setValue(['position'], barePosition(useEditor.getState().scenario))}
      >
        Prepare a position
      </button>
      <button onClick={setUp}>Start from a finished set-up</button>
    </div>
  );
}

/** Every piece by name, for the keyboard and for crowded hexes. */
function PieceChoice({ pieces, value }: { pieces: readonly Placed[]; value: string | null }): ReactNode {
  const options = pieces.map((placed) => [idOf(placed), `${pieceName(placed)} in ${placed.hex}`] as const);
  function choose(id: string | null): void {
    const placed = pieces.find((each) => idOf(each) === id);
    if (!placed) return useHand.setState({ piece: null });
    selectPiece(placed);
    board.reveal(placed.hex);
  }
  return (
    <Select
      aria-label="Piece to change"
      value={value}
      options={[[null, 'Choose a piece to change…'], ...options]}
      onChange={choose}
    />
  );
}

export function PositionPanel(): ReactNode {
  const position = useEditor(({ scenario }) => scenario.position);
  const selected = findPlaced(
    position,
    useHand((hand) => hand.piece),
  );
  if (!position) return <NoPosition />;
  function drop(): void {
    setValue(['position'], null);
    emptyHand('position');
  }
  return (
    <div className="stack">
      <Palette />
      <div className="row">
        <ToolButton tool={LOOK} label="Select and drag" shortcut="v" />
        <ToolButton tool={{ kind: 'erase' }} label="Remove pieces" shortcut="x" />
      </div>
      <TypedHexes />
      <PieceChoice pieces={placedIn(position)} value={selected ? idOf(selected) : null} />
      {selected ? (
        <PieceCard placed={selected} />
      ) : (
        <Hint>Select a piece to set its stock, damage or cargo.</Hint>
      )}
      <TurnFields position={position} />
      <button className="danger" onClick={drop}>
        Drop this position, and begin with set-up
      </button>
    </div>
  );
}
