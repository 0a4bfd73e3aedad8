import { useState, type FormEvent, type ReactNode } from 'react';
import type { Hex } from '../../../hex/coords.ts';
import { typedHexes } from '../../../store/editor/typed.ts';
import { useEditor } from '../editor-context.ts';
import { Labelled } from './layout.tsx';
import { useWaitingText } from './use-waiting-text.ts';

interface Props {
  label: string;
  example: string;
  action: string;
  /** Uses the hexes and gives null, or says why it cannot. */
  onHexes: (hexes: readonly Hex[]) => string | null;
}

/** A box for hex numbers. What is refused stays in it, to be corrected. */
export function HexForm({ label, example, action, onHexes }: Props): ReactNode {
  const editor = useEditor();
  const [text, setText] = useWaitingText(`${editor.state.tab}: ${label}`);
  const [refusal, setRefusal] = useState<string | null>(null);
  function submit(event: FormEvent): void {
    event.preventDefault();
    const hexes = typedHexes(editor.value.map, text);
    const reason = hexes.ok ? onHexes(hexes.value) : hexes.error.message;
    setRefusal(reason);
    if (!reason) setText('');
  }
  return (
    <form className="entry-row" onSubmit={submit}>
      <Labelled label={label}>
        <input
          value={text}
          placeholder={example}
          autoComplete="off"
          onChange={({ target }) => setText(target.value)}
        />
      </Labelled>
      <button type="submit">{action}</button>
      {refusal && (
        <p className="bad small" role="alert">
          {refusal}
        </p>
      )}
    </form>
  );
}
