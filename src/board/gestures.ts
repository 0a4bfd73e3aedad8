import type { Point } from '../hex/layout.ts';
import { apart, between, clamp } from './geometry.ts';
import type { Stroke } from './scene.ts';

/** One pointer's event, at a screen point. */
export interface Contact extends Point {
  readonly id: number;
  readonly touch: boolean;
  /** The left button, a finger or a pen. */
  readonly primary: boolean;
  readonly additive: boolean;
}

export interface GestureTarget {
  tap(contact: Contact): void;
  hover(contact: Contact | null): void;
  /** True at `start` claims the drag. */
  stroke(stage: Stroke['stage'], at: Point): boolean;
  pan(x: number, y: number): void;
  zoom(factor: number, anchor: Point): void;
}

/** How far a press may wander, in pixels, and still be a tap. */
const MOUSE_SLOP = 5;
const TOUCH_SLOP = 10;

/** Tells taps from drags, pinches and an editor's strokes. Once a press has panned or pinched, it never taps. */
export class Gestures {
  readonly #target: GestureTarget;
  readonly #down = new Map<number, Contact>();
  #mode: 'press' | 'stroke' | 'pan' = 'pan';

  constructor(target: GestureTarget) {
    this.#target = target;
  }

  down(contact: Contact): void {
    const [first] = this.#down.values();
    this.#down.set(contact.id, contact);
    if (first && this.#mode === 'stroke') this.#target.stroke('end', first);
    if (first || !contact.primary) this.#mode = 'pan';
    // A finger may be the first of two, so its stroke waits until it moves or lifts.
    else this.#mode = !contact.touch && this.#target.stroke('start', contact) ? 'stroke' : 'press';
  }

  move(contact: Contact): void {
    const last = this.#down.get(contact.id);
    if (!last) return contact.touch ? undefined : this.#target.hover(contact);
    if (this.#mode === 'press') {
      if (apart(last, contact) <= (contact.touch ? TOUCH_SLOP : MOUSE_SLOP)) return;
      this.#mode = contact.touch && this.#target.stroke('start', last) ? 'stroke' : 'pan';
    }
    this.#down.set(contact.id, contact);
    if (this.#mode === 'stroke') return void this.#target.stroke('move', contact);
    const other = [...this.#down.values()].find(({ id }) => id !== contact.id);
    const share = other ? 0.5 : 1;
    this.#target.pan((contact.x - last.x) * share, (contact.y - last.y) * share);
    if (other && apart(last, other) > 0) {
      this.#target.zoom(apart(contact, other) / apart(last, other), between(contact, other));
    }
  }

  up(contact: Contact): void {
    const pressed = this.#down.get(contact.id);
    if (!pressed) return;
    if (this.#mode === 'press') {
      if (contact.touch && this.#target.stroke('start', pressed)) this.#mode = 'stroke';
      else this.#target.tap(pressed);
    }
    this.cancel(contact);
  }

  cancel({ id }: Contact): void {
    const last = this.#down.get(id);
    if (!last) return;
    this.#down.delete(id);
    if (this.#mode === 'stroke') this.#target.stroke('end', last);
    this.#mode = 'pan';
  }

  /** Zoom follows the distance scrolled, so that a trackpad's many small events glide. */
  wheel(at: Point, scroll: Point, pinch: boolean): void {
    if (this.#mode === 'press') this.#mode = 'pan';
    if (!pinch && Math.abs(scroll.x) > Math.abs(scroll.y)) return this.#target.pan(-scroll.x, 0);
    this.#target.zoom(Math.exp(clamp(-scroll.y * (pinch ? 0.01 : 0.002), -0.25, 0.25)), at);
  }
}

const PIXELS_PER_LINE = 32;

/** Feeds an element's pointer events to `target`, until `signal` aborts. */
export function listenForGestures(host: HTMLElement, target: GestureTarget, signal: AbortSignal): void {
  const gestures = new Gestures(target);
  const pointOf = (event: MouseEvent): Point => {
    const { left, top } = host.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const contactOf = (event: PointerEvent): Contact => ({
    ...pointOf(event),
    id: event.pointerId,
    touch: event.pointerType === 'touch',
    primary: event.button === 0,
    additive: event.shiftKey || event.ctrlKey || event.metaKey,
  });
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => host.addEventListener(type, listener, { signal, passive: false });

  on('pointerdown', (event) => {
    host.setPointerCapture(event.pointerId);
    gestures.down(contactOf(event));
  });
  // Taken at the window and stopped there: the page's delegated listeners would cost more than the pan itself.
  addEventListener(
    'pointermove',
    (event) => {
      if (!(event.target instanceof Node && host.contains(event.target))) return;
      event.stopPropagation();
      gestures.move(contactOf(event));
    },
    { signal, capture: true },
  );
  on('pointerup', (event) => gestures.up(contactOf(event)));
  on('lostpointercapture', (event) => gestures.cancel(contactOf(event)));
  on('pointerleave', (event) => event.pointerType !== 'touch' && target.hover(null));
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
    gestures.wheel(pointOf(event), { x: event.deltaX * unit, y: event.deltaY * unit }, event.ctrlKey);
  });
}
