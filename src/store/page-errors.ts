import { messageOf } from '../core/text.ts';
import { hasUnsavedWork } from '../storage/unsaved.ts';
import { mended, notify } from './notices.ts';

export const LOADING = 'loading';
export const NOT_LOADED = 'A part of the game could not be loaded. Check your connection, and try again.';
const EXCEPTION = 'exception';

const loadErrors = new WeakSet<Error>();

export const isLoadError = (error: unknown): boolean => error instanceof Error && loadErrors.has(error);

/**
 * A browser remembers that a script failed, and never fetches it again, so only a fresh page recovers.
 * This reloads the page, or says why it does not.
 */
export async function loadAgain(): Promise<string | null> {
  if (hasUnsavedWork())
    return 'Trying again reloads the page, and this tab holds work that is not saved. Export that, and then reload.';
  // With the site out of reach, a reload would leave only the browser's own error page.
  const response = await fetch('./', { cache: 'no-store' }).catch(() => null);
  if (!response?.ok) return 'The site still cannot be reached. Check your connection, and try again.';
  location.reload();
  return null;
}

function offerLoading(text: string): void {
  const run = (): void => void loadAgain().then((whyNot) => whyNot && offerLoading(whyNot));
  notify({ tone: 'problem', topic: LOADING, text, action: { label: 'Try again', run } });
}

function reportException(error: unknown): void {
  if (isLoadError(error)) return;
  const text = `Something went wrong on this screen, and your game is kept. ${messageOf(error)}`;
  notify({ tone: 'problem', topic: EXCEPTION, text });
}

/** Tells the player of every exception that nothing catches, and of every script that fails to load. */
export function watchPageErrors(): void {
  // Browsers raise an error event with no error for harmless things, such as a resize that took two frames.
  addEventListener('error', (event) => event.error && reportException(event.error));
  addEventListener('unhandledrejection', (event) => reportException(event.reason));
  addEventListener('hashchange', () => mended(EXCEPTION));
  // The build wraps every lazy import, so no caller needs code of its own for this.
  addEventListener('vite:preloadError', ({ payload }) => {
    loadErrors.add(payload);
    offerLoading(NOT_LOADED);
  });
}
