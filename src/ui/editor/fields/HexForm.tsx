import { useState, type FormEvent, type ReactNode } from 'react';
import type { Hex } from '../../../hex/coords.ts';
import { useEditor } from '../../../store/editor/editor.ts';
import { typedHexes } from '../../../store/editor/typed.ts';
import { Field } from './layout.tsx';

interface Props {
  label: string;
  example: string;
  action: string;
  /** Uses the hexes and gives null, or says why it cannot. */
  onHexes: (hexes: readonly Hex[]) => string | null;
}

/** A box for hex numbers. What is refused stays in it, to be corrected. */
export function HexForm({ label, example, action, onHexes }: Props): ReactNode {
  const [text, setText] = useState('');
  const [fault, setFault] = useState<string | null>(null);
  function submit(event: FormEvent): void {
    event.preventDefault();
    const hexes = typedHexes(useEditor.getState().scenario.map, text);
    const objection = hexes.ok ? onHexes(hexes.value) : hexes.error.message;
    setFault(objection);
    if (!objection) setText('');
  }
  return (
    <form className="entry-row" onSubmit={submit}>
      <Field label={label}>
        <input
          value={text}
          placeholder={example}
          autoComplete="off"
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
      <button type="submit">{action}</button>
      {fault && (
        <p className="bad small" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}
