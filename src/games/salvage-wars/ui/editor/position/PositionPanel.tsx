import type { ReactNode } from 'react';
import { useEditorTool } from '../../../../../ui/editor/editor-context.ts';
import { FieldNote } from '../../../../../ui/editor/fields/layout.tsx';
import { PieceTools } from '../../../../../ui/editor/fields/PieceFields.tsx';
import { DropPosition, NoPosition } from '../../../../../ui/editor/fields/PositionFrame.tsx';
import { useSalvageEditor, useScenario } from '../context.ts';
import { barePosition, readyPosition } from '../edits/new-position.ts';
import { findPlaced } from '../edits/position-edits.ts';
import { Palette } from './Palette.tsx';
import { PieceCard } from './PieceCard.tsx';
import { TurnFields } from './TurnFields.tsx';

export function PositionPanel(): ReactNode {
  const editor = useSalvageEditor();
  const position = useScenario((scenario) => scenario.position);
  const selected = findPlaced(
    position,
    useEditorTool(({ piece }) => piece),
  );
  if (!position)
    return (
      <NoPosition
        setup="place chits, buy BOPPERs and deploy them"
        bare={() => barePosition(editor.value)}
        ready={(seed) => readyPosition(editor.value, seed)}
      />
    );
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
      <DropPosition />
    </div>
  );
}
