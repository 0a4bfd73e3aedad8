const PLACES = 'dialog, [tabindex]';

/**
 * When the control that has the keyboard's focus goes, as a hint's does once it is followed,
 * the focus passes to the panel that held it. Call it once.
 */
export function keepFocus(): void {
  let places: HTMLElement[] = [];
  const removals = new MutationObserver(() => {
    if (document.activeElement === document.body)
      places.find((place) => place.isConnected)?.focus({ preventScroll: true });
  });

  addEventListener('focusin', ({ target, relatedTarget }) => {
    removals.disconnect();
    if (!(target instanceof HTMLElement) || !target.matches(':focus-visible')) return;
    places = [];
    for (let parent = target.parentElement; parent; parent = parent.parentElement) {
      removals.observe(parent, { childList: true });
      if (parent.matches(PLACES)) places.push(parent);
    }
    // A message lies in no panel, so the focus goes back to where it came from.
    if (relatedTarget instanceof HTMLElement) places.push(relatedTarget);
  });
  addEventListener('pointerdown', () => removals.disconnect(), { capture: true });
}
