import { useNotices } from '../../store/notices.ts';
import { Presses } from './presses.ts';

const CONTROLS = 'button, a[href], summary, select, input, textarea';
/** A second press on one of these is ordinary use. A button says so with `data-repeats`. */
const REPEATING = '[data-repeats], [role=tab], label, select, input, textarea';
/** Enter or Space does something here, and types nothing. */
const ACTIVATED = 'button, a[href], summary, [role=application], [type=checkbox]';

const presses = new Presses();
let pointerEcho = false;

/** Whether the press now under way must not act. The map asks, since it has no click events to stop. */
export const isPointerEcho = (): boolean => pointerEcho;

/** After this, a quick second press of the same shortcut is ignored. */
export const noteQuestion = (): void => presses.noteQuestion();

/** For a screen's shortcuts. `repeats` says that holding the key, or tapping it quickly, is meant. */
export const isShortcutEcho = ({ key, repeat, timeStamp }: KeyboardEvent, repeats: boolean): boolean =>
  presses.isKeyEcho({ key, time: timeStamp, held: repeat, repeats, control: null, activates: false });

function controlAt(target: EventTarget | null): Element | null {
  return target instanceof Element ? (target.closest('label') ?? target.closest(CONTROLS)) : null;
}

function judgePointer({ target, timeStamp: time, x, y }: MouseEvent, clicks: number | null): void {
  const control = controlAt(target);
  pointerEcho = presses.isPointerEcho({
    time,
    x,
    y,
    clicks,
    control,
    repeats: !!control?.matches(REPEATING),
  });
}

function isActivationEcho({ key, repeat: held, timeStamp: time, target }: KeyboardEvent): boolean {
  // Reaching a control by another key, or typing a hex number, makes the next Enter a fresh one.
  presses.forgetKeyBut(key);
  if (key !== 'Enter' && key !== ' ') return false;
  const control = target instanceof Element ? target : null;
  const activates = control?.matches(key === 'Enter' ? `${ACTIVATED}, form input` : ACTIVATED) ?? false;
  const repeats = control?.matches('[data-repeats]') ?? false;
  return activates && presses.isKeyEcho({ key, time, held, control, repeats, activates });
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Keeps every echo of a press from every control of the page. Call it once. */
export function guardPresses(): void {
  const on = <K extends keyof WindowEventMap>(name: K, listener: (event: WindowEventMap[K]) => void): void =>
    addEventListener(name, (event) => event.isTrusted && listener(event), { capture: true });
  let finger = false;
  let spaceEcho = false;

  // A warning such as "press again to go on" is a question too.
  useNotices.subscribe(
    ({ notices }, before) => notices.some((notice) => !before.notices.includes(notice)) && noteQuestion(),
  );

  on('pointerdown', (event) => {
    finger = event.pointerType !== 'mouse';
    // The second finger of a pinch is no tap.
    if (finger && event.isPrimary) judgePointer(event, null);
  });
  on('mousedown', (event) => {
    if (!finger) judgePointer(event, event.detail);
    if (pointerEcho && controlAt(event.target)) event.preventDefault();
  });
  // A click with no count comes from a key or a screen reader.
  on('click', (event) => pointerEcho && event.detail > 0 && controlAt(event.target) && stop(event));
  on('keydown', (event) => {
    const echo = isActivationEcho(event);
    if (!event.repeat) spaceEcho = echo && event.key === ' ';
    if (echo) stop(event);
  });
  // Space presses a button as it comes up.
  on('keyup', (event) => spaceEcho && event.key === ' ' && stop(event));
}
