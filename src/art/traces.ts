import { fill, stroke } from '../board/canvas.ts';
import { apart } from '../board/geometry.ts';
import type { Picture, Pin, Scene } from '../board/scene.ts';
import type { Side } from '../core/sides.ts';
import type { Hex } from '../hex/coords.ts';
import { centreOf } from '../hex/layout.ts';
import { star } from './animation/effects.ts';
import { ALARM, CREAM, GOLD, INK, SIDE_COLOURS } from './palette.ts';
import { polar } from './scatter.ts';
import { picture } from './token.ts';

/** What came of an attack. `loss` is the attacker's. */
export type Outcome = 'kill' | 'hit' | 'retreat' | 'loss' | 'miss';

/** What some events leave on the map. */
export interface Traces {
  readonly moves: readonly { readonly side: Side; readonly hexes: readonly Hex[] }[];
  readonly battles: readonly { readonly hex: Hex; readonly outcome: Outcome }[];
}

const CROSS = 'M-4.5-4.5l9 9M4.5-4.5l-9 9';
const LOOKS: Readonly<Record<Outcome, readonly [face: string, ink: string, sign: string]>> = {
  kill: [ALARM, '#fff', CROSS],
  hit: [ALARM, '#fff', 'M0-6.5v7M0 6v.1'],
  retreat: [GOLD, INK, 'M-1-5l-5 5l5 5M6-5l-5 5l5 5'],
  loss: [CREAM, INK, CROSS],
  miss: [CREAM, INK, 'M-5 0h10'],
};

export const battleMark = (outcome: Outcome): Picture =>
  picture(`battle ${outcome}`, 42, (context) => {
    const [face, ink, sign] = LOOKS[outcome];
    stroke(context, star(18), CREAM, 5);
    stroke(context, star(18), INK, 2.6);
    fill(context, star(18), face);
    stroke(context, new Path2D(sign), ink, 3);
  });

/** From the middle of a hex to a battle's mark. Any farther, and it would seem to be a neighbour's. */
const MARK_OUT = 23;

/** Each battle is marked at the top of the target's hex, or beside a mark that is there already. */
function pinsOf(battles: Traces['battles']): Pin[] {
  const pins: Pin[] = [];
  for (const { hex, outcome } of battles) {
    const places = [0, 1, -1, 2, -2].map((turn) => polar(centreOf(hex), turn * 1.25 - Math.PI / 2, MARK_OUT));
    const place = places.find((each) => pins.every((pin) => apart(pin, each) > 24));
    if (place) pins.push({ ...place, picture: battleMark(outcome) });
  }
  return pins;
}

export const sceneryOf = ({ moves, battles }: Traces): Pick<Scene, 'trails' | 'pins'> => ({
  trails: moves.map(({ side, hexes }) => ({ hexes, colour: SIDE_COLOURS[side] })),
  pins: pinsOf(battles),
});
