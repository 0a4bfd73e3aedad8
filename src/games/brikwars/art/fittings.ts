import {
  about,
  ball,
  bothSides,
  brick,
  clamp,
  moved,
  rod,
  slope,
  spread,
  tile,
  type Solid,
} from './solids.ts';

// Each of these rests on the origin.

/** A Brain is a head, with an aerial for each of its Skill dice. */
export const brain = (dice: number): Solid[] => [
  rod('dark', 'z', [0, 0.35], [0, 0], 0.6),
  brick('pale', [-1, 1], about(0, 2.6), [0.35, 2.15]),
  tile('dark', [1, 1.08], about(0, 2.2), [1.05, 1.95]),
  tile('metal', [1, 1.12], about(0, 1.2), [0.55, 0.8]),
  ...bothSides([
    rod('glow', 'x', [1.08, 1.16], [0.55, 1.5], 0.33),
    rod('main', 'y', [1.3, 1.6], [0, 1.3], 0.45),
  ]),
  ...spread(about(0, 2.6), clamp(dice, 1, 3)).flatMap((y) => [
    rod('metal', 'z', [2.15, 3.1], [-0.5, y], 0.08),
    ball('red', [-0.5, y, 3.3], 0.26),
  ]),
];

export const helmet = (): Solid[] => [
  brick('pale', about(0, 1.2), about(0, 1.2), [0, 1.1]),
  tile('dark', [0.6, 0.68], about(0, 0.95), [0.35, 0.8]),
];

export const cockpit = (): Solid[] => [
  tile('dark', [-1.2, -0.7], about(0, 1.8), [0, 1.5]),
  tile('trim', [-0.7, 0.6], about(0, 1.8), [0, 0.5]),
  ...moved(helmet(), [0, 0, 0.5]),
  slope('glass', [0.7, 1.7], about(0, 2), [0, 1], 0.1),
];

export const smoke = (): Solid[] => [
  rod('flame', 'z', [0, 1.6], [0, 0], 0.8, 0.05),
  ball('dark', [-0.3, 0.2, 2.1], 0.8),
  ball('smoke', [-0.9, -0.4, 3.3], 1.15),
  ball('metal', [-1.8, 0.3, 4.9], 1.4),
];

export const dish = (): Solid[] => [
  rod('metal', 'z', [0, 1.2], [0, 0], 0.15),
  rod('pale', 'x', [0.15, 0.6], [0, 1.5], 0.2, 0.95),
  ball('red', [0.85, 0, 1.5], 0.2),
];

/** Stands for an outstanding modification or feature, whatever it may be. */
export const crane = (): Solid[] => [
  tile('flame', about(0, 0.6), about(0, 0.6), [0, 3]),
  brick('flame', [-2.7, 0.3], about(0, 0.6), [3, 3.5]),
  rod('dark', 'z', [1.9, 3], [-2.4, 0], 0.06),
  ball('metal', [-2.4, 0, 1.65], 0.3),
];
