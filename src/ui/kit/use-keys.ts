import { useEffectEvent, useLayoutEffect } from 'react';
import { isShortcutEcho } from './press-guard.ts';

/** By `KeyboardEvent.key`, letters in lower case. `mod+` is Ctrl or Cmd, and `shift+` goes with letters only. */
export type KeyMap = Readonly<Record<string, (() => void) | undefined>>;

/** One line of a screen's key table, which serves both its shortcuts and its help sheet. */
export interface KeyRow {
  /** The keys, as the sheet names them. */
  readonly keys: string;
  readonly action: string;
  /** Left out for keys that a control handles itself, and false while they do nothing. */
  readonly run?: KeyMap | false | null;
  /** Holding the key down repeats it. Leave it out for a key that gives an order or opens something. */
  readonly repeats?: boolean;
}

const SIGNS: Readonly<Record<string, string>> = { Comma: ',<', Period: '.>', Slash: '/?' };

/** A key that types no plain Latin letter, as on a Russian layout or under an input method, goes by what it bears on a US keyboard. */
export function latinKey({ key, code, shiftKey }: Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>): string {
  if (key !== 'Process' && /^\p{ASCII}*$/u.test(key)) return key;
  return /^(?:Key|Digit|Numpad)(\w)$/.exec(code)?.[1] ?? SIGNS[code]?.charAt(Number(shiftKey)) ?? key;
}

/** A key's name in a `KeyMap`. */
export function keyName(
  event: Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey'>,
): string {
  const key = latinKey(event);
  const letter = /^[a-z]$/i.test(key);
  const mod = event.ctrlKey || event.metaKey ? 'mod+' : '';
  return letter ? `${mod}${event.shiftKey ? 'shift+' : ''}${key.toLowerCase()}` : mod + key;
}

const TYPING = 'textarea, select, input:not([type=checkbox], [type=radio], [type=range])';

/** A screen's shortcuts. They rest while the player types, and while a dialog is open. */
export function useKeys(table: readonly KeyRow[]): void {
  const pressed = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target instanceof Element ? event.target : null;
    if (
      event.defaultPrevented ||
      event.altKey ||
      event.isComposing ||
      target?.matches(TYPING) ||
      document.querySelector('dialog[open]')
    )
      return;
    if ((event.key === ' ' || event.key === 'Enter') && target?.matches('button, a, input, summary')) return;
    const name = keyName(event);
    const row = table.find(({ run }) => run && run[name]);
    if (!row?.run) return;
    event.preventDefault();
    if (!isShortcutEcho(event, row.repeats ?? false)) row.run[name]?.();
  });
  // A plain effect may run after the first paint, and lose a key pressed in between.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => pressed(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
