import type { Gear, TrooperLook } from './look.ts';
import { about, ball, bothSides, brick, moved, prism, rod, slope, tile, type Solid } from './solids.ts';
import { dealt, stacked, weaponSolids } from './weapons.ts';

const HAND = { x: 1.1, y: 1.5, z: 2.2 };

/** A squat figure, built of the same bricks as the machines. */
const FIGURE: readonly Solid[] = [
  ...bothSides([
    slope('dark', [0.4, 1], [0.1, 1], [0, 0.6]),
    tile('dark', [-0.5, 0.4], [0.1, 1], [0, 0.6]),
    tile('trim', [-0.4, 0.4], [0.15, 0.95], [0.6, 1.5]),
    tile('main', [-0.4, 0.4], [1.1, 1.8], [1.9, 3.1]),
    tile('trim', [0.4, 0.9], [1.15, 1.75], [1.9, 2.5]),
    ball('dark', [HAND.x + 0.1, HAND.y, HAND.z], 0.36),
  ]),
  tile('dark', [-0.6, 0.6], about(0, 2.2), [1.5, 1.8]),
  tile('main', [-0.6, 0.6], about(0, 2.2), [1.8, 3.2]),
  tile('trim', [0.6, 0.66], about(0, 0.9), [2.3, 2.9]),
  brick('main', [-0.9, 0.9], about(0, 2), [3.2, 4.9]),
  tile('dark', [0.9, 0.98], about(0, 1.6), [3.6, 4.5]),
  ...bothSides([tile('pale', [0.98, 1.02], [0.22, 0.52], [3.85, 4.3])]),
];

const shield = (paint: Solid['paint'], radius: number): Solid[] => [
  rod(paint, 'x', [1.6, 1.8], [HAND.y, HAND.z], radius),
  rod('main', 'x', [1.8, 1.95], [HAND.y, HAND.z], 0.35),
];

const GEAR: Readonly<Record<Gear, readonly Solid[]>> = {
  radio: [
    tile('dark', [-1.3, -0.6], about(-0.6, 0.9), [2, 3.1]),
    rod('metal', 'z', [3.1, 5.8], [-1.1, -0.8], 0.07),
    ball('red', [-1.1, -0.8, 5.95], 0.2),
  ],
  shield: shield('metal', 1),
  bigShield: [
    tile('metal', [1.6, 1.8], about(HAND.y, 1.9), [0.6, 3.5]),
    tile('main', [1.8, 1.86], about(HAND.y, 0.6), [0.9, 3.2]),
  ],
  energyShield: shield('glow', 1.2),
  armor: [slope('metal', [0.66, 1], about(0, 2), [1.8, 3.15], 0.9)],
  pack: bothSides([
    rod('red', 'z', [3.6, 4.2], [-1.4, 0.9], 0.5, 0.1),
    rod('pale', 'z', [1.8, 3.6], [-1.4, 0.9], 0.5),
    rod('flame', 'z', [0.4, 1.8], [-1.4, 0.9], 0.03, 0.42),
  ]),
  visor: [tile('glow', [1.02, 1.15], about(0, 2.1), [3.85, 4.4])],
  epaulets: bothSides([brick('flame', [-0.55, 0.55], [1.1, 2.1], [3.1, 3.5])]),
  cape: [
    prism(
      'red',
      'z',
      [0.3, 3.2],
      [
        [-1.7, -1.9],
        [-1.5, -1.9],
        [-1.5, 1.9],
        [-1.7, 1.9],
      ],
      [
        [-0.8, -1.1],
        [-0.6, -1.1],
        [-0.6, 1.1],
        [-0.8, 1.1],
      ],
    ),
  ],
};

export const trooperSolids = ({ weapons, gear }: TrooperLook): Solid[] => [
  ...FIGURE,
  ...gear.flatMap((item) => GEAR[item]),
  ...dealt(weapons, 2).flatMap((held, hand) =>
    moved(stacked(held.map(weaponSolids)), [HAND.x + 0.1, hand ? HAND.y : -HAND.y, HAND.z + 0.3]),
  ),
];
