import { between } from '../../board/geometry.ts';
import type { Picture } from '../../board/scene.ts';
import { DIE_FACES } from '../../core/dice.ts';
import { sum } from '../../core/sum.ts';
import type { Hex } from '../../hex/coords.ts';
import { centreOf, type Point } from '../../hex/layout.ts';
import { groundOf } from '../ground.ts';
import { polar, shifted } from '../scatter.ts';
import { BLAST, captionPicture, diePicture, enlarged, GLOOM, SMOKE, SPARK } from './effects.ts';
import type { Beat, Script } from './script.ts';

const STEP_MS = 110;
/** However far a unit goes. */
const MOST_MOVE_MS = 520;
const CAPTION_MS = 900;
const TUMBLE_MS = 75;
/** Times the size of other dice. */
const BATTLE_DIE = 1.5;

export const POP: readonly Beat[] = [
  { at: 0, scale: 0.2, alpha: 0 },
  { at: 140, scale: 1.15 },
  { at: 240, scale: 1 },
];

export const SHRINK: readonly Beat[] = [{ at: 180, scale: 0.2, alpha: 0 }];

const headingOf = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

/** Above the hex, or below it where the map ends or `clearOf` lies above. */
function captionPlace(script: Script, hex: Hex, rise: number, clearOf: readonly Hex[]): Point {
  const centre = centreOf(hex);
  const { y, height } = groundOf(script.before.scenario.map, 'light').bounds;
  const crowdedAbove = sum(clearOf, (other) => centreOf(other).y - centre.y) < 0;
  const below = centre.y - y < rise + 24 || (crowdedAbove && y + height - centre.y > rise + 24);
  return shifted(centre, 0, below ? rise : -rise);
}

function showCaption(script: Script, picture: Picture, place: Point, hex: Hex): void {
  const beats = [{ at: 0, scale: 0.7 }, { at: 90 }, { at: CAPTION_MS - 180 }, { at: CAPTION_MS, alpha: 0 }];
  script.effect(picture, place, beats, { telling: true, about: centreOf(hex) });
}

/** Words over the hex itself, which leaves the place above it to the dice, or else under the words that are there. */
export function say(script: Script, hex: Hex, text: string): void {
  const picture = captionPicture(text);
  const places = [0, 1, 2].map((row) => shifted(centreOf(hex), 0, row * picture.height));
  showCaption(
    script,
    picture,
    places.find((place) => !script.coversCaption(picture, place)) ?? centreOf(hex),
    hex,
  );
  script.now += 320;
}

/** A die tumbles by the hex, and comes to rest beside what it means. A battle's is large, and keeps clear of the `attackers`. */
export function roll(
  script: Script,
  hex: Hex,
  value: number,
  meaning: string,
  attackers?: readonly Hex[],
): void {
  const size = attackers ? BATTLE_DIE : 1;
  const place = captionPlace(script, hex, 36 + 21 * size, attackers ?? []);
  for (let turn = 3; turn > 0; turn--) {
    const face = ((value + turn * 2) % DIE_FACES) + 1;
    const pose = (left: number): Partial<Beat> => ({ x: place.x - left * 14, rotation: -left * 1.3 });
    const beats = [
      { ...pose(turn), at: 0 },
      { ...pose(turn - 1), at: TUMBLE_MS },
    ];
    script.effect(enlarged(diePicture(face), size), place, beats, { about: centreOf(hex) });
    script.now += TUMBLE_MS;
  }
  showCaption(script, enlarged(captionPicture(meaning, value), size), place, hex);
  script.now += 380;
  script.tell();
}

/** Dims the bystanders of a battle, from an earlier time until a moment from now. */
export function spotlight(script: Script, hex: Hex, since: number): void {
  const [start, scale] = [since - script.now, 8];
  script.backdrop(GLOOM, centreOf(hex), [
    { at: start, scale, alpha: 0 },
    { at: start + 200, scale },
    { at: 150, scale },
    { at: 450, scale, alpha: 0 },
  ]);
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
  burst(script, SMOKE, place, size * 0.9, 620);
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

/** Takes a piece along a path, rocking as it goes. Gives the beat of each step. */
export function drive(script: Script, id: string, path: readonly Hex[]): (Beat & Point)[] {
  script.waitFor([id]);
  const step = Math.min(path.length === 1 ? 170 : STEP_MS, MOST_MOVE_MS / path.length);
  const points = path.map(centreOf);
  const beats = points.map((point, n) => ({ ...point, at: (n + 1) * step, scale: 1 }));
  script.move(
    id,
    beats.map((beat, n) => ({ ...beat, rotation: n === beats.length - 1 ? 0 : (n % 2) * 0.14 - 0.07 })),
  );
  return beats;
}
