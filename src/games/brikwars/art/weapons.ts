import type { Family, WeaponLook } from './look.ts';
import {
  about,
  ball,
  boundsOf,
  brick,
  mapped,
  moved,
  PLATE,
  prism,
  rod,
  spread,
  tile,
  times,
  turned,
  type Solid,
} from './solids.ts';

// Every weapon rests on the origin and points forward.

function laser(mk: number): Solid[] {
  const [width, end] = [0.4 + 0.6 * mk, 1.8 + 0.7 * mk];
  return [
    brick('trim', [-1, 1], about(0, width), [0, 0.9]),
    ...spread(about(0, 0.65 * mk), mk).flatMap((y) => [
      rod('metal', 'x', [1, end], [y, 0.45], 0.18),
      rod('dark', 'x', [end, end + 0.3], [y, 0.45], 0.3),
      rod('glow', 'x', [end + 0.3, end + 1], [y, 0.45], 0.26, 0.12),
    ]),
  ];
}

function missile(mk: number): Solid[] {
  const [radius, half] = [0.32 + 0.09 * mk, 0.8 + 0.4 * mk];
  const z = PLATE + radius;
  return [
    tile('dark', [-0.8, 0.8], about(0, 1), [0, PLATE]),
    rod('red', 'x', [-half - 0.7, -half], [0, z], radius * 1.35, radius),
    rod('pale', 'x', [-half, half - 0.4], [0, z], radius),
    rod('dark', 'x', [half - 0.4, half], [0, z], radius),
    rod('red', 'x', [half, half + 2.2 * radius], [0, z], radius, 0.05),
    prism('red', 'y', about(0, 0.15), [
      [-half, z + radius],
      [-half + 1.1, z + radius],
      [-half + 0.3, z + radius + 0.6],
      [-half, z + radius + 0.6],
    ]),
  ];
}

function cannon(mk: number): Solid[] {
  const [radius, end] = [0.22 + 0.08 * mk, 3 + 0.9 * mk];
  return [
    brick('dark', [-1, 1], about(0, 1.6), [0, 1.3]),
    rod('trim', 'x', [1, 2], [0, 0.65], radius + 0.14),
    rod('metal', 'x', [2, end], [0, 0.65], radius),
    rod('dark', 'x', [end, end + 0.7], [0, 0.65], radius + 0.14),
    rod('smoke', 'x', [end + 0.7, end + 0.72], [0, 0.65], radius - 0.05),
  ];
}

const bomb = (mk: number): Solid[] =>
  spread(about(0, 1.1 * mk), mk).flatMap((y) => [
    rod('flame', 'x', [-1.2, -0.6], [y, 0.55], 0.5, 0.2),
    rod('dark', 'x', [-0.6, 0.7], [y, 0.55], 0.55),
    rod('flame', 'x', [0.7, 1.3], [y, 0.55], 0.55, 0.2),
  ]);

const driver = (mk: number): Solid[] => [
  brick('dark', [-2, -0.5], about(0, 2), [0, 2]),
  ...times(2 + mk, (n) => [
    rod('metal', 'x', [n * 1.2 - 0.5, n * 1.2 + 0.3], [0, 1], 0.6),
    rod('glow', 'x', [n * 1.2 + 0.3, n * 1.2 + 0.7], [0, 1], 1),
  ]),
];

function gun(size: number): Solid[] {
  const [bore, end] = [0.12 + 0.04 * size, 0.9 + 0.5 * size];
  return [
    tile('dark', [-0.2 - 0.15 * size, 0.8], about(0, 0.5 + 0.08 * size), [0, 0.5 + 0.1 * size]),
    rod('metal', 'x', [0.8, end], [0, 0.35], bore),
    rod(size > 3 ? 'red' : 'glow', 'x', [end, end + 0.35], [0, 0.35], bore + 0.1),
  ];
}

const haft = (top: number): Solid => rod('wood', 'z', [-0.3, top], [0.3, 0], 0.13);

const BUILDERS: Readonly<Record<Family, (size: number) => Solid[]>> = {
  laser,
  missile,
  cannon,
  bomb,
  driver,
  gun,
  grenade: (size) => [
    ball(size > 2 ? 'dark' : 'green', [0.3, 0, 0.45], 0.4 + 0.06 * size),
    rod('red', 'z', [0.9, 1.25], [0.3, 0], 0.16),
  ],
  blade: (size) => [
    tile('flame', [-0.2, 0.8], about(0, 0.3), [0, 0.25]),
    prism('metal', 'y', about(0, 0.14), [
      [0.05, 0.25],
      [0.55, 0.25],
      [0.65, 1.5 + size / 2],
      [0.1, 2.1 + size / 2],
    ]),
  ],
  axe: (size) => [
    haft(1.8 + size / 2),
    prism('metal', 'y', about(0, 0.16), [
      [0.43, 1.1 + size / 2],
      [1.4, 0.7 + size / 2],
      [1.4, 2.1 + size / 2],
      [0.43, 1.6 + size / 2],
    ]),
  ],
  spear: (size) => [
    haft(2.4 + size / 3),
    rod('metal', 'z', [2.4 + size / 3, 3.5 + size / 3], [0.3, 0], 0.3, 0.02),
  ],
  club: () => [rod('wood', 'z', [0, 2], [0.3, 0], 0.15, 0.4)],
  energy: (size) => [
    rod('dark', 'z', [0, 0.8], [0.3, 0], 0.2),
    rod('glow', 'z', [0.8, 1.6 + size], [0.3, 0], 0.26),
  ],
  bow: () => [
    tile('wood', [-0.4, 1.2], about(0, 0.3), [0, 0.3]),
    tile('wood', [1.2, 1.45], about(0, 2), [0, 0.3]),
    rod('metal', 'x', [1.45, 2], [0, 0.15], 0.2, 0.02),
  ],
};

/** A hinge points a weapon upward. The slant is a shear, which keeps every face flat. */
function raised(solids: readonly Solid[]): Solid[] {
  const [[back]] = boundsOf(solids);
  const slanted = mapped(solids, ([x, y, z]) => [x, y, z + (x - back) * 0.28 + 0.2]);
  return [rod('metal', 'y', about(0, 1.2), [0, 0.3], 0.4), ...slanted];
}

export function weaponSolids({ family, size, turret, hinge, facing }: WeaponLook): Solid[] {
  const plain = BUILDERS[family](size);
  const weapon = hinge ? raised(plain) : plain;
  if (!turret) return turned(weapon, (-facing * Math.PI) / 3);
  return [
    rod('dark', 'z', [0, 0.3], [0, 0], 0.9),
    rod('main', 'z', [0.3, 0.9], [0, 0], 1.4, 1.2),
    ...moved(weapon, [0, 0, 0.9]),
  ];
}

/** One on top of another, from the origin. */
export function stacked(parts: readonly (readonly Solid[])[]): Solid[] {
  let floor = 0;
  return parts.flatMap((part) => {
    const placed = moved(part, [0, 0, floor]);
    floor += Math.min(boundsOf(part)[2][1], 2.4);
    return placed;
  });
}

/** Deals things out in turn to so many places. */
export const dealt = <T>(things: readonly T[], places: number): T[][] =>
  Array.from({ length: places }, (_, place) => things.filter((_thing, n) => n % places === place));
