import type { ReactNode } from 'react';
import { freshSeed } from '../../../../../match/play-seed.ts';
import { countErrors } from '../../../../../store/editor/content.ts';
import { LOOK } from '../../../../../store/editor/tools.ts';
import { notify } from '../../../../../store/notices.ts';
import { useEditorTool } from '../../../../../ui/editor/editor-context.ts';
import { FieldNote } from '../../../../../ui/editor/fields/layout.tsx';
import { PieceTools } from '../../../../../ui/editor/fields/PieceFields.tsx';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { useSalvageEditor, useScenario } from '../context.ts';
import { barePosition, readyPosition } from '../edits/new-position.ts';
import { findPlaced } from '../edits/position-edits.ts';
import { Palette } from './Palette.tsx';
import { PieceCard } from './PieceCard.tsx';
import { TurnFields } from './TurnFields.tsx';

function NoPosition(): ReactNode {
  const editor = useSalvageEditor();
  function setUp(): void {
    const position = countErrors(editor.state.problems) === 0 && readyPosition(editor.value, freshSeed());
    if (position) editor.setValue(['position'], position);
    else notify({ tone: 'refusal', text: 'This scenario cannot be set up until its errors are mended.' });
  }
  return (
    <div className="stack">
      <p>
        <WithGlossary>
          This scenario begins with set-up: the players place chits, buy BOPPERs and deploy them. Prepare a
          position to start them in the thick of it instead.
        </WithGlossary>
      </p>
      <button className="primary" onClick={() => editor.setValue(['position'], barePosition(editor.value))}>
        Prepare a position
      </button>
      <button onClick={setUp}>Start from a finished set-up</button>
    </div>
  );
}

export function PositionPanel(): ReactNode {
  const editor = useSalvageEditor();
  const position = useScenario((scenario) => scenario.position);
  const selected = findPlaced(
    position,
    useEditorTool(({ piece }) => piece),
  );
  if (!position) return <NoPosition />;
  function drop(): void {
    editor.setValue(['position'], null);
    editor.takeTool(LOOK);
    editor.selectPiece(null);
  }
  return (
    <div className="stack">
      <Palette />
      <PieceTools />
      {selected ? (
        <PieceCard placed={selected} />
      ) : (
        <FieldNote>Select a piece to set its stock, damage or cargo.</FieldNote>
      )}
      <TurnFields position={position} />
      <button className="danger" onClick={drop}>
        Drop this position, and begin with set-up
      </button>
    </div>
  );
}
