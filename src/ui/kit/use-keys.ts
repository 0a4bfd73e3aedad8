import { useEffectEvent, useLayoutEffect } from 'react';

/** By `KeyboardEvent.key`, letters in lower case. `mod+` is Ctrl or Cmd, and `shift+` goes with letters only. */
export type KeyMap = Readonly<Record<string, (() => void) | undefined>>;

/** One line of a screen's key table, which serves both its shortcuts and its help sheet. */
export interface KeyRow {
  /** The keys, as the sheet names them. */
  readonly keys: string;
  readonly action: string;
  /** Left out for keys that a control handles itself, and false while they do nothing. */
  readonly run?: KeyMap | false | null;
}

function nameOf(event: KeyboardEvent): string {
  const letter = /^[a-z]$/i.test(event.key);
  const mod = event.ctrlKey || event.metaKey ? 'mod+' : '';
  return letter ? `${mod}${event.shiftKey ? 'shift+' : ''}${event.key.toLowerCase()}` : mod + event.key;
}

const TYPING = 'textarea, select, input:not([type=checkbox], [type=radio], [type=range])';

/** A screen's shortcuts. They rest while the player types, and while a dialog is open. */
export function useKeys(table: readonly KeyRow[]): void {
  const pressed = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target instanceof Element ? event.target : null;
    if (
      event.defaultPrevented ||
      event.altKey ||
      target?.matches(TYPING) ||
      document.querySelector('dialog[open]')
    )
      return;
    if ((event.key === ' ' || event.key === 'Enter') && target?.matches('button, a, input, summary')) return;
    const name = nameOf(event);
    const run = table.map((row) => row.run && row.run[name]).find(Boolean);
    if (!run) return;
    event.preventDefault();
    run();
  });
  // A plain effect may run after the first paint, and lose a key pressed in between.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => pressed(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
