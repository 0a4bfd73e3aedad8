import { brain, cockpit, crane, helmet, smoke } from './fittings.ts';
import { armSolids, legSolids, MOST_UPRIGHT_LEGS } from './limbs.ts';
import type { MachineLook } from './look.ts';
import { jumpJets, propulsionSolids, type Body } from './propulsion.ts';
import {
  about,
  bothSides,
  boundsOf,
  BRICK,
  brick,
  clamp,
  masonry,
  mirrored,
  moved,
  PLATE,
  rod,
  slope,
  spread,
  tile,
  times,
  type Paint,
  type Solid,
} from './solids.ts';
import { dealt, stacked, weaponSolids } from './weapons.ts';

/** Dots are true up to this many. Beyond it they count for less, so that a huge design's parts can still be seen. */
const TRUE_DOTS = 8;
const HEAVY_ARMOR = 20;

const drawnDots = (dots: number, least: number): number =>
  clamp(Math.round(dots <= TRUE_DOTS ? dots : TRUE_DOTS + Math.sqrt(dots - TRUE_DOTS) * 1.3), least, 16);

function torso({ front, side, top }: Body, look: MachineLook, upright: boolean): Solid[] {
  const courses = times<Paint>(Math.round(top / BRICK), (n) =>
    n > 0 && n % 3 === 1 && top > 3 ? 'trim' : 'main',
  );
  const across = about(0, 2 * side);
  const face = upright
    ? [
        tile('dark', [front, front + 0.15], about(0, side), [0.2, 0.9]),
        rod('metal', 'x', [front, front + 0.2], [0, top - 0.8], 0.7),
        rod('glow', 'x', [front + 0.2, front + 0.3], [0, top - 0.8], 0.48),
      ]
    : [
        slope(
          look.kind === 'robot' ? 'trim' : 'main',
          [front, front + 1.5],
          across,
          [0, Math.min(top, 2 * BRICK)],
          0.7,
        ),
        ...bothSides([rod('glow', 'x', [front + 1.5, front + 1.62], [side - 0.5, 0.35], 0.27)]),
      ];
  const plates =
    look.armor < HEAVY_ARMOR || top < 2
      ? []
      : bothSides(
          upright
            ? [slope('metal', [front, front + 0.5], [0.9, side], [1.1, top - 0.1], 0.6)]
            : spread([-front, front], Math.max(1, Math.floor(front / 1.2))).map((x) =>
                tile('metal', about(x, 1.9), [side, side + 0.2], [top - 1.05, top - 0.15]),
              ),
        );
  return [...masonry([-front, front], across, 0, courses), ...face, ...plates];
}

/** More Power has more pipes. */
function engine({ front, side, top }: Body, power: number): Solid[] {
  const pipes = clamp(Math.ceil(power / 3), 1, Math.floor(side * 1.5));
  const across = about(0, pipes * 0.9);
  return [
    tile('dark', [-front - 0.9, -front], across, [0.1, top - 0.2]),
    ...spread(across, pipes).map((y) =>
      rod('metal', 'z', [top - 0.2, top + 1.1], [-front - 0.45, y], 0.28, 0.36),
    ),
  ];
}

/** Whatever stands along the middle of the roof shares its length, and is piled up where that runs out. */
function roofline({ front, top }: Body, parts: readonly Solid[][]): Solid[] {
  const places = clamp(Math.floor(front / 1.4), 1, Math.max(1, parts.length));
  const xs = spread([front, -front], places);
  let clearance = 0;
  return dealt(parts, places).flatMap((pile, n) => {
    const solids = stacked(pile.toReversed());
    const [[, reach], , [, height]] = boundsOf(solids);
    // A long barrel is lifted over what stands before it.
    const lift = reach > 1.8 ? Math.max(0, clearance - 0.3) : 0;
    clearance = Math.max(clearance, lift + Math.min(height, 2.4));
    const x = xs[n] ?? 0;
    const plinth = lift > 0 ? [tile('trim', about(x, 2), about(0, 2), [top, top + lift])] : [];
    return [...plinth, ...moved(solids, [x, 0, top + lift])];
  });
}

/** Fixed weapons go along the two edges of the roof, on a shelf if it is narrow. */
function sideArms({ front, side, top }: Body, parts: readonly Solid[][]): Solid[] {
  const [right = [], left = []] = dealt(parts, 2).map((pile) => {
    if (pile.length === 0) return [];
    const solids = stacked(pile);
    const half = boundsOf(solids)[1][1];
    const [x, y] = [front > 3 ? front * 0.2 : 0, Math.max(side - half, 1.7 + half)];
    const shelf = brick('dark', about(x, 2), [Math.min(side - 1, y - half), y + half], [top, top + PLATE]);
    return [shelf, ...moved(solids, [x, y, top + PLATE])];
  });
  return [...mirrored(right), ...left];
}

export function machineSolids(look: MachineLook): Solid[] {
  const legs = look.limbs.filter(({ foot }) => foot);
  const arms = look.limbs.filter(({ foot }) => !foot);
  const upright = legs.length > 0 && legs.length <= MOST_UPRIGHT_LEGS && look.systems.length === 0;
  const [long, short] = [drawnDots(look.length, 3), drawnDots(look.width, 2)];
  // One that stands upright carries its length across its shoulders.
  const [length, width] = upright ? [clamp(short, 2, 6), clamp(long, 3, 10)] : [long, short];
  const low = look.kind === 'vehicle' && look.length * look.width <= 30;
  const courses = low ? 1 : clamp(look.stories, 1, 4) + (upright && look.stories > 1 ? 2 : 1);
  const body: Body = { front: length / 2, side: width / 2, top: courses * BRICK };
  const systems = propulsionSolids(body, look.systems);
  const flankTop = legs.length > MOST_UPRIGHT_LEGS ? 1.6 : Math.min(1.8, boundsOf(systems)[2][1]);
  const lone = look.weapons.length === 1 && body.front >= 3 && look.brains.length === 0;
  const central = look.weapons.filter(({ turret }) => turret || lone);
  const riders = spread(about(0, 2.8), 2).flatMap((y) => moved(helmet(), [0, y, 0]));
  return [
    ...torso(body, look, upright),
    ...engine(body, look.power),
    ...systems,
    ...legSolids(body, legs),
    ...armSolids(body, arms, upright ? 0 : flankTop + 2.4, upright ? body.top : 1.5),
    ...(look.jumpJets > 0 ? jumpJets(body, look.jumpJets) : []),
    ...roofline(body, [
      ...(look.cockpit ? [moved(cockpit(), [0, 0, 0], upright ? 1.4 : 1)] : []),
      ...look.brains.slice(0, 2).map(brain),
      ...central.map(weaponSolids),
      ...times(Math.min(2, Math.ceil(look.riders / 5)), () => [riders]),
      ...(look.extras > 0 ? [crane()] : []),
    ]),
    ...sideArms(body, look.weapons.filter((weapon) => !central.includes(weapon)).map(weaponSolids)),
    ...(look.smoking ? moved(smoke(), [-body.front - 0.5, 0, body.top + 1]) : []),
  ];
}
