import type { Point } from '../../hex/layout.ts';

/** Within these times of a press that acted, another is taken to be part of the same gesture. */
const DOUBLE_CLICK_MS = 500;
const DOUBLE_TAP_MS = 300;
const DOUBLE_KEY_MS = 300;
const TAP_RADIUS = 30;

interface Press {
  readonly time: number;
  /** The control that is pressed, or null for the map and the bare page. */
  readonly control: object | null;
  /** Pressing this control again and again is meant, as with Undo. */
  readonly repeats: boolean;
}

export interface PointerPress extends Press, Point {
  /** The browser's count of clicks in a row. Null for a finger, whose taps not every browser counts. */
  readonly clicks: number | null;
}

export interface KeyPress extends Press {
  readonly key: string;
  readonly held: boolean;
  /** It is Enter or Space on a control, and not a shortcut. */
  readonly activates: boolean;
}

/**
 * Tells a fresh press from an echo: the rest of a double click, a double tap or a held key.
 * An echo must do nothing, since its first press may have put a question, another control or the other player in its way.
 */
export class Presses {
  #pointer: PointerPress | null = null;
  #key: KeyPress | null = null;
  #questioned = false;

  /** The screen has asked something, or passed to the other player, since the last key. */
  noteQuestion(): void {
    this.#questioned = true;
  }

  /** Another key has been pressed, so the last one's next press is a fresh one. */
  forgetKeyBut(key: string): void {
    if (this.#key?.key !== key) this.#key = null;
  }

  isPointerEcho(press: PointerPress): boolean {
    const last = this.#pointer;
    const doubled =
      last !== null &&
      (press.clicks === null
        ? press.time - last.time < DOUBLE_TAP_MS &&
          Math.hypot(press.x - last.x, press.y - last.y) < TAP_RADIUS
        : press.clicks > 1 && press.time - last.time < DOUBLE_CLICK_MS);
    if (doubled && !(press.repeats && press.control === last.control)) return true;
    this.#pointer = press;
    this.#key = null;
    return false;
  }

  isKeyEcho(press: KeyPress): boolean {
    const last = this.#key;
    const again = last?.key === press.key && (press.held || press.time - last.time < DOUBLE_KEY_MS);
    const meant = press.repeats && press.control === last?.control;
    if (press.held ? !(again && meant) : again && !meant && (press.activates || this.#questioned))
      return true;
    this.#key = press;
    this.#questioned = false;
    return false;
  }
}
