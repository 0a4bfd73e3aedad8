import { between } from '../../board/geometry.ts';
import type { Picture } from '../../board/scene.ts';
import { DIE_FACES } from '../../core/dice.ts';
import type { Hex } from '../../hex/coords.ts';
import { centreOf, type Point } from '../../hex/layout.ts';
import { groundOf } from '../ground.ts';
import { polar, shifted } from '../scatter.ts';
import { BLAST, captionPicture, diePicture, SMOKE, SPARK } from './effects.ts';
import type { Beat, Script } from './script.ts';

const CAPTION_MS = 900;
const CAPTION_RISE = 56;
const TUMBLE_MS = 70;

export const POP: readonly Beat[] = [
  { at: 0, scale: 0.2, alpha: 0 },
  { at: 140, scale: 1.15 },
  { at: 240, scale: 1 },
];

export const SHRINK: readonly Beat[] = [{ at: 180, scale: 0.2, alpha: 0 }];

const headingOf = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

/** Above the hex, or below it where the map ends. */
function captionPlace(script: Script, hex: Hex): Point {
  const centre = centreOf(hex);
  const room = centre.y - groundOf(script.before.scenario.map, 'light').bounds.y;
  return shifted(centre, 0, room > CAPTION_RISE + 24 ? -CAPTION_RISE : CAPTION_RISE);
}

function showCaption(script: Script, picture: Picture, place: Point): void {
  const beats = [{ at: 0, scale: 0.7 }, { at: 90 }, { at: CAPTION_MS - 180 }, { at: CAPTION_MS, alpha: 0 }];
  script.effect(picture, place, beats, true);
}

/** Words over the hex itself, which leaves the place above it to the dice. */
export function say(script: Script, hex: Hex, text: string): void {
  showCaption(script, captionPicture(text), centreOf(hex));
  script.now += 320;
}

/** A die tumbles by the hex, and comes to rest beside what it means. */
export function roll(script: Script, hex: Hex, value: number, meaning: string): void {
  const place = captionPlace(script, hex);
  for (let turn = 3; turn > 0; turn--) {
    const face = ((value + turn * 2) % DIE_FACES) + 1;
    const pose = (left: number): Partial<Beat> => ({ x: place.x - 14 - left * 12, rotation: -left * 1.3 });
    script.effect(diePicture(face), place, [
      { ...pose(turn), at: 0 },
      { ...pose(turn - 1), at: TUMBLE_MS },
    ]);
    script.now += TUMBLE_MS;
  }
  showCaption(script, captionPicture(meaning, value), place);
  script.now += 380;
}

function burst(script: Script, picture: Picture, place: Point, size: number, ms: number): void {
  for (let n = 0; n < 6; n++) {
    const out = (length: number): Point => polar(place, n * 1.05 + 0.4, length * size);
    script.effect(picture, place, [
      { at: 0, scale: 0.4 * size, ...out(10) },
      { at: ms * 0.4, scale: size, ...out(30 + (n % 2) * 8) },
      { at: ms, scale: size, alpha: 0, ...out(40 + (n % 2) * 10) },
    ]);
  }
}

export const sparkle = (script: Script, place: Point): void => burst(script, SPARK, place, 1, 480);

export const puff = (script: Script, place: Point): void => burst(script, SMOKE, place, 0.5, 420);

export function explode(script: Script, place: Point, size: number): void {
  burst(script, SMOKE, place, size * 0.9, 700);
  script.effect(BLAST, place, [
    { at: 0, scale: 0.2 * size },
    { at: 100, scale: 1.1 * size, rotation: 0.1 },
    { at: 260, scale: size, rotation: 0.15 },
    { at: 420, scale: 1.15 * size, rotation: 0.2, alpha: 0 },
  ]);
}

/** Sends a picture that points east straight from one place to another. */
export function shoot(script: Script, picture: Picture, from: Point, to: Point, ms: number): void {
  const rotation = headingOf(from, to);
  script.effect(picture, from, [
    { at: 0, rotation, scale: 1, ...between(from, to, 0.1) },
    { at: ms, rotation, scale: 1, x: to.x, y: to.y },
  ]);
}
