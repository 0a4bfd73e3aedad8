import { useState, type FormEvent, type ReactNode } from 'react';
import { distance, type Hex } from '../../../hex/coords.ts';
import { edit, useEditor } from '../../../store/editor/editor.ts';
import { useHand } from '../../../store/editor/hand.ts';
import { afterTool, type Tool } from '../../../store/editor/tools.ts';
import { typedHexes } from '../../../store/editor/typed.ts';
import { board } from '../../board/the-board.ts';
import { Field } from './layout.tsx';

const IDLE: readonly Tool['kind'][] = ['look', 'outline', 'slideScan', 'pinScan'];

function objectionTo({ kind }: Tool, hexes: readonly Hex[]): string | null {
  if (IDLE.includes(kind)) return 'Choose above what goes in these hexes.';
  if (kind === 'road' && hexes.length < 2) return 'A road needs two hexes or more.';
  const unpaired = hexes.find((hex, n) => n % 2 === 0 && distance(hex, hexes[n + 1] ?? hex) !== 1);
  return kind === 'cliff' && unpaired
    ? `Follow ${unpaired} with the neighbour on the other side of its cliff.`
    : null;
}

/** Uses the tool in hand on a typed list of hexes: the quickest way to copy from a printed map. */
export function TypedHexes(): ReactNode {
  const [text, setText] = useState('');
  const [fault, setFault] = useState<string | null>(null);
  function apply(event: FormEvent): void {
    event.preventDefault();
    const { tool } = useHand.getState();
    const hexes = typedHexes(useEditor.getState().scenario.map, text);
    const objection = hexes.ok ? objectionTo(tool, hexes.value) : hexes.error.message;
    setFault(objection);
    if (!hexes.ok || objection) return;
    edit((scenario) => afterTool(scenario, tool, hexes.value));
    board.flash(hexes.value);
    setText('');
  }
  return (
    <form className="entry-row" onSubmit={apply}>
      <Field label="Or type hex numbers">
        <input
          value={text}
          placeholder="1726 1827 412"
          autoComplete="off"
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
      <button type="submit">Apply</button>
      {fault && (
        <p className="bad small" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}
