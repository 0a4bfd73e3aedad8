import { useEffect, useRef, type ReactNode } from 'react';

const GAP = 8;

function tipOf(target: EventTarget | null, focused: boolean): { anchor: Element; text: string } | null {
  if (!(target instanceof HTMLElement || target instanceof SVGElement)) return null;
  if (focused && !target.matches(':focus-visible')) return null;
  const anchor = target.closest<HTMLElement>('[data-tip]');
  if (anchor?.dataset.tip) return { anchor, text: anchor.dataset.tip };
  if (!focused || !target.matches('button, a, .glossed')) return null;
  const tips = new Set([...target.querySelectorAll<HTMLElement>('abbr')].map((abbr) => abbr.dataset.tip));
  return tips.size > 0 ? { anchor: target, text: [...tips].join('\n') } : null;
}

function show(element: HTMLElement, tip: ReturnType<typeof tipOf>): void {
  // As a popover it lies above dialogs too; showing it afresh keeps it on top.
  if (element.matches(':popover-open')) element.hidePopover();
  if (!tip) return;
  element.textContent = tip.text;
  element.showPopover();
  const box = tip.anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = element;
  const below = box.bottom + GAP + height < innerHeight;
  element.style.left = `${Math.max(GAP, Math.min(box.left + (box.width - width) / 2, innerWidth - width - GAP))}px`;
  element.style.top = `${below ? box.bottom + GAP : box.top - GAP - height}px`;
}

/** The page's one tooltip. It shows the `data-tip` of whatever is hovered, focused or tapped. */
export function Tooltip(): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = ref.current;
    if (!element?.showPopover) return undefined;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const hide = (): void => show(element, null);
    addEventListener('pointerover', (event) => show(element, tipOf(event.target, false)), options);
    addEventListener('focusin', (event) => show(element, tipOf(event.target, true)), options);
    addEventListener(
      'click',
      ({ target }) => target instanceof Element && target.closest('button, a') && hide(),
      options,
    );
    for (const name of ['keydown', 'scroll', 'hashchange']) addEventListener(name, hide, options);
    return () => listening.abort();
  }, []);
  return <div ref={ref} className="tooltip" popover="manual" aria-hidden="true" />;
}
