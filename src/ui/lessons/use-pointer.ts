import { useEffect, useLayoutEffect } from 'react';
import type { Cue } from '../../games/salvage-wars/ui/lessons/cue.ts';
import { board } from '../map/the-board.ts';

function findButton(names: readonly string[]): HTMLElement | undefined {
  const buttons = [
    ...document.querySelectorAll<HTMLElement>('.table-screen :is(.bar, .table-side) button, dialog button'),
  ];
  return names
    .map((name) => buttons.find((button) => (button.ariaLabel ?? button.textContent).trim().startsWith(name)))
    .find((button) => button);
}

/** Keeps a cue's hex in sight, and a ring on its button as panels come and go. */
export function usePointer(cue: Cue | null): void {
  const hex = cue?.hex;
  const names = cue?.buttons?.join('\n');
  useLayoutEffect(() => {
    if (!hex) return;
    board.reveal(hex);
    // In sight is not enough: it may lie under one of the map's own buttons.
    const { x, y } = board.pointOf(hex);
    if (document.elementFromPoint(x, y)?.closest('button')) board.lookAt(hex);
  }, [hex]);
  useEffect(() => {
    if (!names) return undefined;
    let ringed: HTMLElement | undefined;
    const ring = (button?: HTMLElement): void => {
      if (button === ringed) return;
      ringed?.removeAttribute('data-coached');
      button?.setAttribute('data-coached', '');
      button?.scrollIntoView({ block: 'nearest' });
      ringed = button;
    };
    const look = (): void => ring(findButton(names.split('\n')));
    const changes = new MutationObserver(look);
    changes.observe(document.body, { childList: true, subtree: true });
    look();
    return () => {
      changes.disconnect();
      ring();
    };
  }, [names]);
}
