import { useEffect, useLayoutEffect } from 'react';
import { board } from '../map/the-board.ts';
import type { Cue } from './parts.ts';

/** Matches the control with the first of these keys that is on screen. The id makes it outrank the control's own styles. */
function selectorFor(keys: readonly string[]): string {
  const controls = keys.map((key) => `[data-cue="${CSS.escape(key)}"]`);
  return controls
    .map(
      (control, n) =>
        `:root:not(#none)${n > 0 ? `:not(:has(${controls.slice(0, n).join()}))` : ''} ${control}`,
    )
    .join();
}

/** The variables are in lessons.css. Forced colours drop a shadow, so there the ring is an outline. */
const ringRule = (selector: string): string => `
  ${selector} { position: relative; z-index: 1; scroll-margin: 12px; box-shadow: var(--cue-ring); animation: var(--cue-pulse) }
  @media (forced-colors: active) { ${selector} { outline: 4px dashed Highlight } }`;

/** Keeps a cue's hex in sight, and a ring on its control. A new `selection` may have brought that control on screen. */
export function usePointer(cue: Cue | null, selection: unknown): void {
  const hex = cue?.hex;
  const selector = selectorFor(cue?.controls ?? []);
  useLayoutEffect(() => {
    if (!hex) return;
    board.reveal(hex);
    // A hex that is in sight may still lie under one of the map's own buttons.
    const { x, y } = board.pointOf(hex);
    if (document.elementFromPoint(x, y)?.closest('button')) board.lookAt(hex);
  }, [hex]);
  // The ring is a style rule, so the browser moves it as panels and dialogs come and go.
  useLayoutEffect(() => {
    if (!selector) return undefined;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(ringRule(selector));
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    };
  }, [selector]);
  useEffect(() => {
    if (selector) document.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
  }, [selector, selection]);
}
