import type { LimbLook } from './look.ts';
import type { Body } from './propulsion.ts';
import {
  about,
  ball,
  bothSides,
  brick,
  clamp,
  mirrored,
  moved,
  repainted,
  rod,
  slope,
  spread,
  tile,
  type Solid,
  type Vector,
} from './solids.ts';
import { dealt, stacked, weaponSolids } from './weapons.ts';

/** With more legs than a tripod has, a robot sprawls. */
export const MOST_UPRIGHT_LEGS = 3;

const girthOf = ({ power }: LimbLook): number => clamp(0.8 + power * 0.11, 1, 2.2);

/** A ball turns every way, and a hinge one way. */
const joint = ({ flexible }: LimbLook, [x, y, z]: Vector, girth: number): Solid =>
  flexible
    ? ball('dark', [x, y, z], girth * 0.55)
    : rod('dark', 'y', about(y, girth + 0.2), [x, z], girth * 0.45);

const stump = ([x, y, z]: Vector): Solid[] => [
  ball('dark', [x, y, z], 0.6),
  rod('flame', 'z', [z - 1.5, z - 0.5], [x + 0.3, y + 0.2], 0.02, 0.2),
  rod('red', 'z', [z - 1.9, z - 0.5], [x - 0.2, y], 0.1),
];

const weaponsAt = ({ weapons }: LimbLook, at: Vector): Solid[] =>
  moved(stacked(weapons.map(weaponSolids)), at);

/** A shin and a foot, from the origin down. */
function shin(limb: LimbLook, drop: number, toe: number): Solid[] {
  const girth = girthOf(limb);
  const [across, sole] = [about(0, girth), about(0, girth + 0.4)];
  return [
    tile('main', across, across, [0.8 - drop, 0]),
    brick('trim', [-girth / 2 - 0.3, girth / 2], sole, [-drop, 0.8 - drop]),
    slope(limb.hand ? 'metal' : 'trim', [girth / 2, girth / 2 + toe], sole, [-drop, 0.8 - drop]),
    ...(limb.plated ? [slope('metal', [girth / 2, girth / 2 + 0.6], sole, [0.9 - drop, 0.2], 0.9)] : []),
  ];
}

/** It hangs from the underside of the body. */
function uprightLeg(limb: LimbLook, drop: number): Solid[] {
  const girth = girthOf(limb);
  const knee = -drop * 0.36;
  return [
    tile('metal', about(0, girth * 0.7), about(0, girth * 0.7), [knee + girth * 0.3, 0]),
    joint(limb, [0, 0, knee], girth),
    ...moved(shin(limb, drop + knee - girth * 0.3, 1.4), [0, 0, knee - girth * 0.3]),
    ...weaponsAt(limb, [0, girth / 2 + 0.8, knee - 0.5]),
  ];
}

/** It reaches out from the flank and then down, as an insect's does. */
function sprawlingLeg(strong: LimbLook, drop: number): Solid[] {
  const limb = { ...strong, power: Math.min(strong.power, 4) };
  const girth = girthOf(limb);
  const out = clamp(limb.length * 0.3, 1.4, 3.2);
  return [
    brick('metal', about(0, 1), [0, out - girth / 2], [0.2, 1]),
    joint(limb, [0, out, 0.7], girth * 1.2),
    ...moved(shin(limb, drop + 0.2, 0.7), [0, out, 0.2]),
    ...weaponsAt(limb, [0, out, 0.7 + girth * 0.6]),
  ];
}

const claw = (girth: number): Solid[] => [
  tile('dark', [0, 0.5], about(0, girth + 0.3), about(0, girth + 0.3)),
  ...bothSides([slope('metal', [0.5, 1.9], [0.12, girth / 2 + 0.1], [0.3, girth / 2 + 0.3], 0.1)]),
  tile('metal', [0.5, 1.5], about(0, 0.5), [-girth / 2 - 0.15, -0.3]),
];

/** From the shoulder at the origin, it goes down to the elbow and then forward. */
function arm(limb: LimbLook, mostDrop: number): Solid[] {
  const girth = girthOf(limb);
  const [half, across] = [girth / 2, about(girth / 2 + 0.2, girth)];
  const y = half + 0.2;
  const elbow = -clamp(limb.length * 0.3, girth + 0.2, Math.max(girth + 0.2, mostDrop));
  const wrist = half + clamp(limb.length * 0.3, 1, 5);
  const upper = [
    brick(limb.plated ? 'metal' : 'trim', about(0, girth + 0.6), [0, girth + 0.5], [-half, half]),
    tile('metal', about(0, girth * 0.6), about(y, girth * 0.6), [elbow + half * 0.7, -half]),
    joint(limb, [0, y, elbow], girth),
  ];
  if (limb.state === 'limp')
    return [...upper, tile('main', about(0, girth), across, [elbow - wrist, elbow - half])];
  const armed = limb.weapons.length > 0;
  return [
    ...upper,
    brick('main', [half, wrist], across, about(elbow, girth)),
    ...(limb.plated
      ? [tile('metal', [half, wrist + 0.2], [across[1], across[1] + 0.35], about(elbow, girth + 0.8))]
      : []),
    ...(limb.hand ? moved(claw(girth), [wrist, y, elbow]) : []),
    ...(limb.hand || armed ? [] : [rod('dark', 'x', [wrist, wrist + 0.9], [y, elbow], half + 0.2)]),
    ...weaponsAt(limb, limb.hand ? [wrist - 0.6, y, elbow + half] : [wrist + 1, y, elbow - half]),
  ];
}

function inState(limb: LimbLook, solids: Solid[], root: Vector): Solid[] {
  if (limb.state === 'lost') return stump(root);
  return limb.state === 'limp' ? repainted(solids, 'smoke') : solids;
}

/** The first goes on the right, which is the side that a picture shows best. */
function onFlanks(
  limbs: readonly LimbLook[],
  build: (limb: LimbLook, n: number, of: number) => Solid[],
): Solid[] {
  const [right = [], left = []] = dealt(limbs, 2).map((flank) =>
    flank.flatMap((limb, n) => build(limb, n, flank.length)),
  );
  return [...mirrored(right), ...left];
}

export function legSolids({ front, side }: Body, legs: readonly LimbLook[]): Solid[] {
  const longest = Math.max(...legs.map(({ length }) => length));
  if (legs.length <= MOST_UPRIGHT_LEGS) {
    const under = (limb: LimbLook, x: number, y: number): Solid[] =>
      moved(inState(limb, uprightLeg(limb, clamp(1.6 + longest * 0.45, 3, 9)), [0, 0, -0.5]), [x, y, 0]);
    const pair = legs.length > 1 ? legs.slice(0, 2) : [];
    const stance = Math.max(side * 0.55, ...pair.map((limb) => girthOf(limb) * (legs.length - 1.5) + 0.4));
    return [
      ...onFlanks(pair, (limb) => under(limb, 0, stance)),
      ...legs.slice(pair.length).flatMap((limb) => under(limb, pair.length > 0 ? 1 - front : 0, 0)),
    ];
  }
  return onFlanks(legs, (limb, n, of) => {
    const x = spread(about(0, Math.max(2 * front + 1.5, of * 2.2)), of)[n] ?? 0;
    const leg = sprawlingLeg(limb, clamp(0.6 + longest * 0.3, 1.6, 6));
    return moved(inState(limb, leg, [0, 0.4, 0.6]), [-x, side, 0]);
  });
}

/** Further arms go behind the first pair, each higher and further out. `room` is the drop from shoulder to obstacle. */
export const armSolids = (
  { side, top }: Body,
  arms: readonly LimbLook[],
  shoulder: number,
  room: number,
): Solid[] =>
  onFlanks(arms, (limb, n) => {
    const out = n * 1.9;
    const [x, z] = [-n * 1.2, Math.max(shoulder, top - 0.8) + n * 1.7];
    const strut = tile('dark', about(x, 0.8), [side - 0.8, side + out], [Math.min(top, z - 0.4), z + 0.4]);
    const boom = n === 0 ? strut : tile('dark', about(x, 0.8), [side - 0.8, side + out], about(z, 0.8));
    const post = tile('dark', about(x, 0.8), [side - 0.8, side], [top, Math.max(top, z - 0.4)]);
    return [
      ...(z > top ? [boom, ...(n > 0 ? [post] : [])] : []),
      ...moved(inState(limb, arm(limb, room), [0, 0.4, 0]), [x, side + out, z]),
    ];
  });
