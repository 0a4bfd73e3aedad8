import type { ReactNode } from 'react';
import { distance, type Hex } from '../../../hex/coords.ts';
import type { Tool } from '../../../store/editor/tools.ts';
import { board } from '../../map/the-board.ts';
import { useEditor } from '../editor-context.ts';
import { HexForm } from './HexForm.tsx';

const IDLE: readonly Tool['kind'][] = ['look', 'outline', 'slideScan', 'pinScan'];

function whyNot({ kind }: Tool, hexes: readonly Hex[]): string | null {
  if (IDLE.includes(kind)) return 'Choose above what goes in these hexes.';
  if (kind === 'road' && hexes.length < 2) return 'A road needs two hexes or more.';
  const unpaired = hexes.find((hex, n) => n % 2 === 0 && distance(hex, hexes[n + 1] ?? hex) !== 1);
  return kind === 'cliff' && unpaired
    ? `Follow ${unpaired} with the neighbour on the other side of its cliff.`
    : null;
}

/** Uses the tool in hand on a typed list of hexes: the quickest way to copy from a printed map. */
export function TypedHexes(): ReactNode {
  const editor = useEditor();
  function apply(hexes: readonly Hex[]): string | null {
    const { tool } = editor.tools.getState();
    const reason = whyNot(tool, hexes);
    if (reason) return reason;
    editor.applyTool(tool, hexes);
    board.flash(hexes);
    return null;
  }
  return <HexForm label="Or type hex numbers" example="1726 1827 412" action="Apply" onHexes={apply} />;
}
