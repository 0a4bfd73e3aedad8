import { use, useEffect, useState, type KeyboardEvent } from 'react';
import { keyName } from '../../kit/use-keys.ts';
import { EditingContext } from '../editor-context.ts';

interface Typed<T> {
  readonly text: string;
  /** What the field held when this was typed. Undo may change that, and the text is then dropped. */
  readonly value: T;
  /** What it held before the typing began. */
  readonly before: T;
  readonly taken: boolean;
}

export interface Typing {
  /** What the box shows in place of its value, if anything. */
  readonly text: string | null;
  /** The text stands for no value, so the field is as it was before the typing began. */
  readonly unentered: boolean;
  type(text: string): void;
  /** Puts the box back to showing its value. */
  end(): void;
  /** Escape takes back all the typing. So does undo, while the text stands for no value. */
  onKeyDown(event: KeyboardEvent): void;
}

/**
 * Hands over a value as soon as the text stands for one, so that nothing waits unsaved in a box. When the text stops
 * making sense, the old value comes back: the 4 of "4O" was never meant. `read` gives undefined for such text.
 */
export function useTyping<T>(
  value: T,
  read: (text: string) => T | undefined,
  onChange: (value: T) => void,
): Typing {
  const [last, setLast] = useState<Typed<T> | null>(null);
  const typed = last?.value === value ? last : null;
  const unentered = typed !== null && !typed.taken;
  const draft = use(EditingContext)?.draft;
  useEffect(() => {
    if (!unentered) return undefined;
    draft?.setUnentered(true);
    return () => draft?.setUnentered(false);
  }, [draft, unentered]);
  return {
    text: typed?.text ?? null,
    unentered,
    type(text) {
      const before = typed ? typed.before : value;
      const given = read(text);
      const next = given === undefined ? before : given;
      setLast({ text, value: next, before, taken: given !== undefined });
      if (next !== value) onChange(next);
    },
    end: () => setLast(null),
    onKeyDown(event) {
      const key = keyName(event);
      if (!typed || event.nativeEvent.isComposing || !(key === 'Escape' || (key === 'mod+z' && unentered)))
        return;
      event.preventDefault();
      event.stopPropagation();
      setLast(null);
      if (typed.before !== value) onChange(typed.before);
    },
  };
}
