import { displayFont } from './canvas.ts';

let arrival: Promise<unknown> | null = null;
let arrived = false;

/**
 * Calls `repaint` once if the pictures' font is yet to arrive, since lettering painted before then is in a stand-in.
 * It asks for the font by name because Safari never fires `loadingdone`. The function returned cancels the call.
 */
export function whenFontArrives(repaint: () => void): () => void {
  let wanted = !arrived;
  arrival ??= Promise.allSettled([document.fonts.load(displayFont(16))]).then(() => (arrived = true));
  if (wanted) void arrival.then(() => wanted && repaint());
  return () => void (wanted = false);
}
