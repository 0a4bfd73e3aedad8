import { crane, dish, smoke } from './fittings.ts';
import type { BuildingLook } from './look.ts';
import {
  about,
  bothSides,
  BRICK,
  brick,
  clamp,
  masonry,
  moved,
  PLATE,
  spread,
  tile,
  times,
  turned,
  type Paint,
  type Solid,
  type Span,
} from './solids.ts';
import { dealt, stacked, weaponSolids } from './weapons.ts';

/** By armor rating, from wood to the strongest concrete. */
const MATERIALS: readonly Paint[] = ['wood', 'pale', 'metal', 'smoke', 'dark'];
const FLOOR = 3 * BRICK + PLATE;
const MOST_FLOORS = 5;

const halfFor = (inches: number): number => clamp(Math.round(1 + Math.sqrt(inches)), 2, 7);

function storey(half: number, material: Paint, doors: number): Solid[] {
  const span: Span = [-half, half];
  const bays = spread(span, Math.max(1, Math.floor(half / 1.3)));
  const window: Span = [1.7, 2.8];
  return [
    // The roof plate hides the studs of the walls.
    ...masonry(span, span, 0, [material, material, material]).map((solid) => ({
      ...solid,
      studs: undefined,
    })),
    brick('main', about(0, 2 * half + 0.4), about(0, 2 * half + 0.4), [3 * BRICK, FLOOR]),
    ...bays.flatMap((at, n) => [
      n < doors
        ? tile('main', [half, half + 0.2], about(at, 1.7), [0, 2.8])
        : tile('glass', [half, half + 0.1], about(at, 1.4), window),
      tile('glass', [-half - 0.1, -half], about(at, 1.4), window),
      ...bothSides([tile('glass', about(at, 1.4), [half, half + 0.1], window)]),
    ]),
  ];
}

/** Weapons stand along the front of the roof, and all else along its back. */
function onRoof(look: BuildingLook, front: number, side: number, height: number): Solid[] {
  const row = (parts: Solid[][], x: number): Solid[] => {
    const places = clamp(Math.floor(side / 1.4), 1, Math.max(1, parts.length));
    const ys = spread([-side, side], places);
    return dealt(parts, places).flatMap((pile, n) => moved(stacked(pile), [x, ys[n] ?? 0, height]));
  };
  const fittings = [
    ...times(Math.min(2, look.computers), () => [dish()]),
    ...(look.extras > 0 ? [crane()] : []),
  ];
  return [
    ...row(look.weapons.map(weaponSolids), Math.max(0, front - 1.5)),
    ...row(fittings, 0.6 - front),
    ...(look.smoking ? moved(smoke(), [-front / 2, side / 2, height]) : []),
  ];
}

export function buildingSolids(look: BuildingLook): Solid[] {
  const material = MATERIALS[look.rating - 1] ?? 'metal';
  const halves = look.floors.slice(0, MOST_FLOORS).map(halfFor);
  const roof = halves.at(-1) ?? 2;
  const yard = Math.max(2, ...halves);
  const armed = look.weapons.length > 0 || look.walls.length === 0;
  const core = [
    ...halves.flatMap((half, n) =>
      moved(storey(half, material, n === 0 ? look.doors : 0), [0, 0, n * FLOOR]),
    ),
    ...(halves.length === 0 && armed ? masonry([-2, 2], [-2, 2], 0, [material, 'main']) : []),
    ...onRoof(look, roof, roof, halves.length > 0 ? halves.length * FLOOR : 2 * BRICK),
  ];
  // Walls stand round whatever else there is: first on the side that a picture shows, and last across the door.
  const out = halves.length > 0 || armed || look.walls.length > 1 ? yard + 2.5 : 0;
  const walls = look.walls.slice(0, 4).flatMap(({ length, height }, n) => {
    const side = Math.min(halfFor(length * 2), out ? out - 1 : Infinity);
    const courses = times<Paint>(clamp(Math.round(height * 2) - 1, 1, 7), () => material);
    const wall = masonry(about(-out, out ? 1 : 2), [-side, side], 0, [...courses, 'main']);
    return turned(wall, ((1 - n) * Math.PI) / 2);
  });
  return [...core, ...walls];
}
