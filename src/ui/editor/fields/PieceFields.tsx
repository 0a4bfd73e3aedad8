import type { ReactNode } from 'react';
import type { Hex } from '../../../hex/coords.ts';
import type { EditedPiece } from '../../../store/editor/pieces.ts';
import { LOOK } from '../../../store/editor/tools.ts';
import { typedHexes } from '../../../store/editor/typed.ts';
import { notify } from '../../../store/notices.ts';
import { board } from '../../map/the-board.ts';
import { useEditedScenario, useEditor, useEditorTool } from '../editor-context.ts';
import { EntryInput, Select } from './inputs.tsx';
import { Labelled } from './layout.tsx';
import { ToolButton } from './ToolButton.tsx';
import { TypedHexes } from './TypedHexes.tsx';

/** Every piece by name, for the keyboard and for crowded hexes. */
function PieceChoice(): ReactNode {
  const editor = useEditor();
  useEditedScenario((scenario) => scenario);
  const selected = editor.findPiece(useEditorTool(({ piece }) => piece));
  function choose(id: string | null): void {
    const piece = editor.findPiece(id);
    editor.selectPiece(id);
    if (piece) board.reveal(piece.hex);
  }
  return (
    <Select
      aria-label="Piece to change"
      value={selected?.id ?? null}
      options={[
        [null, 'Choose a piece to change…'],
        ...editor.pieces.map(({ id, name, hex }) => [id, `${name} in ${hex}`] as const),
      ]}
      onChange={choose}
    />
  );
}

/** What every game's position tab has under its palette. */
export function PieceTools(): ReactNode {
  return (
    <>
      <div className="row">
        <ToolButton tool={LOOK} label="Select and drag" shortcut="v" />
        <ToolButton tool={{ kind: 'erase' }} label="Remove pieces" shortcut="x" />
      </div>
      <TypedHexes />
      <PieceChoice />
    </>
  );
}

/** The piece moves as soon as four digits name a hex. A shorter number waits for Enter. */
export function PieceHexField({ piece }: { piece: EditedPiece }): ReactNode {
  const editor = useEditor();
  function moveTo(hex: Hex): void {
    editor.movePiece(piece.id, hex);
    if (editor.findPiece(editor.tools.getState().piece)?.hex === hex) board.reveal(hex);
    else notify({ tone: 'refusal', text: `Hex ${hex} cannot hold another piece of this kind.` });
  }
  function read(text: string): Hex | undefined {
    const hexes = typedHexes(editor.value.map, text);
    return hexes.ok && hexes.value.join() === text.trim() && hexes.value.length === 1
      ? text.trim()
      : undefined;
  }
  function enter(text: string): void {
    const hexes = typedHexes(editor.value.map, text);
    const [hex, another] = hexes.ok ? hexes.value : [];
    if (hex && !another) moveTo(hex);
    else notify({ tone: 'refusal', text: hexes.ok ? 'A piece stands in one hex.' : hexes.error.message });
  }
  return (
    <Labelled label="Hex">
      <EntryInput
        inputMode="numeric"
        data-path={[...piece.path, 'hex'].join('.')}
        value={piece.hex}
        read={read}
        onChange={moveTo}
        onEnter={enter}
      />
    </Labelled>
  );
}
