import type { SystemLook } from './look.ts';
import {
  about,
  bothSides,
  brick,
  clamp,
  PLATE,
  prism,
  ring,
  rod,
  spread,
  tile,
  type Solid,
  type Span,
} from './solids.ts';

/** The torso or chassis that parts are fixed to. It is centred on the origin, and its underside is at height 0. */
export interface Body {
  /** Half its length, and half its width. */
  readonly front: number;
  readonly side: number;
  readonly top: number;
}

const radiusFor = ({ height }: SystemLook): number => clamp(0.75 + 0.2 * height, 1, 2.4);

function wheels({ front, side }: Body, system: SystemLook): Solid[] {
  const radius = radiusFor(system);
  const reach = Math.max(front + 0.2, 2 * radius + 0.2);
  const axles = clamp(Math.floor(reach / (radius + 0.7)), 2, 4);
  return spread([-reach, reach], axles).flatMap((x) => {
    const centre: Span = [x, 0.4 - radius / 2];
    return bothSides([
      rod('dark', 'y', [side, side + 1], centre, radius),
      rod('trim', 'y', [side + 1, side + 1.08], centre, radius * 0.55),
      rod('metal', 'y', [side + 1.08, side + 1.25], centre, 0.22),
    ]);
  });
}

function treads({ front, side }: Body, system: SystemLook): Solid[] {
  const radius = radiusFor(system) * 0.85;
  const [z, reach] = [0.4 - radius / 2, Math.max(front + 0.6 - radius, radius)];
  const belt = ring([0, z], radius).map(([x, up]): Span => [x + Math.sign(x) * reach, up]);
  const span = about(0, 2 * (reach + radius * 0.8));
  return bothSides([
    { ...prism('dark', 'y', [side, side + 1.4], belt), form: 'round' },
    brick('trim', about(0, 2 * reach + 1), [side, side + 1.4], [z + radius, z + radius + PLATE]),
    ...spread(span, clamp(Math.round(reach / radius) + 1, 2, 7)).map((x) =>
      rod('metal', 'y', [side + 1.4, side + 1.5], [x, z], radius * 0.6),
    ),
  ]);
}

const bogies = ({ front, side }: Body): Solid[] => [
  ...spread(about(0, 2 * front + 5), Math.round(front) + 2).map((x) =>
    tile('wood', about(x, 0.9), about(0, 2 * side + 2.4), [-1.7, -1.45]),
  ),
  ...bothSides([
    tile('metal', about(0, 2 * front + 5), [side, side + 0.4], [-1.45, -1.1]),
    ...spread([-front, front], Math.max(2, Math.floor(front))).map((x) =>
      rod('red', 'y', [side, side + 0.4], [x, -0.2], 0.9),
    ),
    tile('metal', about(0, 2 * front - 1.6), [side + 0.4, side + 0.55], [-0.6, -0.35]),
  ]),
];

function hull({ front, side }: Body): Solid[] {
  const deck = (out: number, bow: number): Span[] => [
    [-front - out, -side - out],
    [front, -side - out],
    [front + bow, 0],
    [front, side + out],
    [-front - out, side + out],
  ];
  return [
    prism('glass', 'z', [-1.9, -1.8], deck(1.3, side + 3)),
    prism('red', 'z', [-1.8, -PLATE], deck(-0.2, side), deck(0.7, side + 2)),
    prism('pale', 'z', [-PLATE, 0], deck(0.7, side + 2)),
  ];
}

const floats = ({ front, side }: Body): Solid[] =>
  bothSides([
    rod('flame', 'x', [-front, front], [side + 0.9, -0.3], 0.9),
    rod('flame', 'x', [front, front + 1.3], [side + 0.9, -0.3], 0.9, 0.3),
    rod('metal', 'x', [-front - 1, -front], [side + 0.9, -0.3], 0.2, 0.9),
    tile('dark', [-front - 1.2, -front - 1], about(side + 0.9, 0.4), about(-0.3, 2.2)),
    ...spread([-front, front], 3).map((x) => rod('glass', 'y', [side + 1.8, side + 1.85], [x, -0.3], 0.35)),
  ]);

function wings({ front, side, top }: Body): Solid[] {
  const [span, back] = [clamp(front * 0.9, 3, 6), -front * 0.7];
  const tip = side + span;
  return [
    ...bothSides([
      {
        ...prism('trim', 'z', about(0.4, PLATE), [
          [back, side],
          [front * 0.5, side],
          [back + 0.8, tip],
          [back - 0.8, tip],
        ]),
        studs: spread([side, tip], Math.round(span)).map((y) => [
          back + 0.5 - ((y - side) / span) * 0.5,
          y,
          0.6,
        ]),
      },
      rod('main', 'x', [back - 1.2, back + 1.4], [tip + 0.45, 0.4], 0.45),
      rod('dark', 'x', [back + 1.4, back + 2.1], [tip + 0.45, 0.4], 0.45, 0.15),
      rod('flame', 'x', [back - 2.6, back - 1.2], [tip + 0.45, 0.4], 0.03, 0.36),
    ]),
    prism('trim', 'y', about(0, PLATE), [
      [-front - 1.2, top - 1],
      [-front, top - 1],
      [-front, top + 0.8],
      [-front - 1.2, top + 2.4],
      [-front - 2.2, top + 2.4],
    ]),
  ];
}

const fans = ({ front, side }: Body): Solid[] =>
  spread([-front - 1, front + 1], front > 2.2 ? 2 : 1).flatMap((x) => {
    const centre: Span = [x, side + 1.3];
    return bothSides([
      rod('glow', 'z', [-1.7, -0.4], centre, 0.25, 0.95),
      rod('trim', 'z', [-0.4, 0.5], centre, 1.3),
      rod('dark', 'z', [0.5, 0.52], centre, 1.02),
      tile('metal', about(x, 1.8), about(side + 1.3, 0.3), [0.52, 0.6]),
      tile('metal', about(x, 0.3), about(side + 1.3, 1.8), [0.6, 0.68]),
    ]);
  });

const BUILDERS: Readonly<Record<SystemLook['kind'], (body: Body, system: SystemLook) => Solid[]>> = {
  ground: wheels,
  treaded: treads,
  boat: hull,
  train: bogies,
  submarine: floats,
  flyer: wings,
  hover: fans,
};

/** Each kind shows once. A second one for the flanks goes outside the first. */
export function propulsionSolids(body: Body, systems: readonly SystemLook[]): Solid[] {
  let { side } = body;
  return systems
    .filter(({ kind }, n) => systems.findIndex((other) => other.kind === kind) === n)
    .flatMap((system) => {
      const solids = BUILDERS[system.kind]({ ...body, side }, system);
      if (system.kind !== 'boat') side += 1.4;
      return solids;
    });
}

export function jumpJets({ front, side, top }: Body, power: number): Solid[] {
  const radius = clamp(0.5 + power * 0.07, 0.55, 1);
  const centre: Span = [-front - radius, Math.max(side - radius / 2, radius)];
  return bothSides([
    rod('red', 'z', [top + 0.8, top + 1.6], centre, radius, 0.15),
    rod('pale', 'z', [top - 1.6, top + 0.8], centre, radius),
    rod('dark', 'z', [top - 2.2, top - 1.6], centre, radius, radius * 0.6),
    rod('flame', 'z', [top - 3.8, top - 2.2], centre, 0.03, radius * 0.75),
  ]);
}
