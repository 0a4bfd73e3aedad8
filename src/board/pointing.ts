import type { Hex } from '../hex/coords.ts';
import { hexAt, type Point } from '../hex/layout.ts';
import type { Camera } from './camera.ts';
import { crowdAt, fannedAt, fanOf, isOnTheWay, type Fan } from './fan.ts';
import { directionTo } from './geometry.ts';
import type { Contact } from './gestures.ts';
import type { MapPick, Scene, Stroke } from './scene.ts';
import { slotAt, type Slot } from './slots.ts';

/** A stack fans out once the mouse has rested on it this long. After a click the player is probably leaving it. */
const REST_MS = { first: 130, afterClick: 600 };

/** Works out what a pointer means, and which stack it has fanned out. */
export class Pointing {
  hover: MapPick | null = null;
  readonly #camera: Camera;
  readonly #changed: () => void;
  #scene: Scene | null = null;
  #slots: readonly Slot[] = [];
  #fanned: Hex | null = null;
  #clicked: Hex | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(camera: Camera, changed: () => void) {
    this.#camera = camera;
    this.#changed = changed;
  }

  /** The keyboard's cursor fans out a stack too. */
  get fan(): Fan | null {
    const hex = this.#fanned ?? this.#scene?.cursor;
    return hex ? fanOf(this.#scene?.pieces ?? [], hex, this.#camera.area, this.#camera.zoom) : null;
  }

  show(scene: Scene, slots: readonly Slot[]): void {
    const moved = scene.cursor && scene.cursor !== this.#scene?.cursor;
    this.#scene = scene;
    this.#slots = slots;
    if (this.#fanned && (moved || !this.#isCrowded(this.#fanned))) this.#fanned = null;
  }

  fanOut(hex: Hex | null): void {
    clearTimeout(this.#timer);
    if (hex === this.#fanned) return;
    this.#fanned = hex;
    this.#changed();
  }

  strokeAt(stage: Stroke['stage'], at: Point): Stroke {
    const point = this.#camera.toMap(at);
    const fanned = stage === 'start' ? this.#fannedAt(point)?.piece : undefined;
    const under = fanned?.hex ?? hexAt(point);
    const hex = under !== null && this.#scene?.ground.hexes.includes(under) ? under : null;
    const piece = (fanned ?? slotAt(this.#slots, point)?.piece)?.id ?? null;
    return { stage, point, hex, piece, direction: under === null ? 0 : directionTo(under, point) };
  }

  /** Says whether the pointer now means something else. */
  move(contact: Contact | null): boolean {
    const { fan } = this;
    const pick = contact && this.#pickAt(contact);
    const stays = contact && fan && (pick?.hex === fan.hex || isOnTheWay(fan, this.#camera.toMap(contact)));
    if (!stays) this.fanOut(null);
    if (pick?.hex !== this.#clicked) this.#clicked = null;
    if (!stays && pick?.piece && this.#isCrowded(pick.hex))
      this.#timer = setTimeout(() => this.fanOut(pick.hex), REST_MS[this.#clicked ? 'afterClick' : 'first']);
    if (pick?.hex === this.hover?.hex && pick?.piece === this.hover?.piece) return false;
    this.hover = pick;
    return true;
  }

  /** A finger's tap on a stack picks its top piece and fans out the others. Null if the tap only puts a fan away. */
  tap(contact: Contact): MapPick | null {
    const pick = this.#pickAt(contact);
    const chosen = this.#fannedAt(this.#camera.toMap(contact))?.piece.selected;
    const opens = contact.touch && pick?.piece && pick.hex !== this.#fanned && this.#isCrowded(pick.hex);
    this.#clicked = pick?.hex ?? null;
    if (!contact.additive) this.fanOut(opens ? pick.hex : null);
    return contact.touch && chosen ? null : pick;
  }

  #isCrowded(hex: Hex): boolean {
    return crowdAt(this.#scene?.pieces ?? [], hex).length > 0;
  }

  #fannedAt(point: Point): Slot | undefined {
    const { fan } = this;
    return fan ? fannedAt(fan, point) : undefined;
  }

  /** A piece that overhangs its hex, or lies in a fan, still stands for that hex. */
  #pickAt(contact: Contact): MapPick | null {
    const point = this.#camera.toMap(contact);
    const piece = (this.#fannedAt(point) ?? slotAt(this.#slots, point))?.piece;
    const hex = piece?.hex ?? this.strokeAt('move', contact).hex;
    if (hex === null) return null;
    return {
      hex,
      piece: piece?.id ?? null,
      pointer: contact.touch ? 'touch' : 'mouse',
      additive: contact.additive,
    };
  }
}
