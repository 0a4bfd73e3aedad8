import { useNotices } from '../../store/notices.ts';

/** Messages lie at the end of the page. This makes a new one the next stop of the Tab key, which then leads back. Call it once. */
export function tabToNotices(): void {
  let fresh = false;
  let origin: HTMLElement | null = null;

  useNotices.subscribe(({ notices }, before) => {
    fresh ||= notices.some((notice) => !before.notices.includes(notice));
  });
  addEventListener('pointerdown', () => (fresh = false));
  addEventListener(
    'keydown',
    (event) => {
      const wasFresh = fresh;
      fresh = false;
      if (event.key !== 'Tab' || event.shiftKey || document.querySelector('dialog[open]')) return;
      const buttons = [...document.querySelectorAll<HTMLElement>('.notice:last-child button')];
      const leaving = event.target === buttons.at(-1) && origin?.isConnected;
      const next = leaving ? origin : wasFresh ? buttons[0] : null;
      if (!next) return;
      origin = !leaving && event.target instanceof HTMLElement ? event.target : null;
      event.preventDefault();
      next.focus();
    },
    { capture: true },
  );
}
