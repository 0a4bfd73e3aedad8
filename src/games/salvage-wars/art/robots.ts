import { box, disc, type Part } from '../../../art/drawing.ts';
import type { UnitType } from '../rules/pieces.ts';

const eye = (x: number, y: number, r: number): Part[] => [
  ['eye', disc(x, y, r)],
  ['ink', disc(x + r * 0.3, y + r * 0.1, r * 0.45)],
];

const wheel = (x: number, r: number): Part[] => [
  ['dark', disc(x, 15 - r, r)],
  ['glint', disc(x, 15 - r, r * 0.4)],
];

function tracks(from: number, to: number, height: number): Part[] {
  const count = Math.round((to - from) / height);
  const gap = (to - from - height) / (count - 1);
  const hubs = Array.from({ length: count }, (_, n) =>
    disc(from + height / 2 + n * gap, 15 - height / 2, height / 4),
  );
  return [
    ['dark', box(from, 15 - height, to - from, height, height / 2)],
    ['glint', hubs.join('')],
  ];
}

/** Each faces right, in a box 44 wide and 30 high about the origin. */
export const ROBOTS: Readonly<Record<UnitType, readonly Part[]>> = {
  // A scowling fortress with two guns.
  BB: [
    ['dark', box(-18, -10, 3.5, 10)],
    ['trim', box(4, -10, 15, 3.6) + box(4, -4.8, 15, 3.6)],
    ['dark', box(17.5, -10.8, 4, 5) + box(17.5, -5.4, 4, 5)],
    ['hull', 'M-13 0v-6q0-8.5 11-8.5t11 8.5v6z'],
    ...eye(-3.5, -6.5, 2.9),
    ...eye(3.5, -6.5, 2.9),
    ['ink', 'M-7.5-11.5l7.5 3l7.5-3v2.2l-7.5 2.8l-7.5-2.8z'],
    ['hull', 'M-20 8l2.5-8.5h32l5.5 8.5z'],
    ['line', 'M-6 2v3.5M-2 2v3.5M2 2v3.5M6 2v3.5'],
    ...tracks(-21.5, 21.5, 8),
  ],
  // Upright, with a drill for an arm.
  JB: [
    ['line', 'M-9-12l-3-3.5'],
    ['hull', box(-14, -4, 16, 13, 2)],
    ['hull', box(-12, -13.5, 14, 9.5, 2.5)],
    ['dark', box(-8, -11.3, 11, 4.6, 2)],
    ['eye', disc(-0.5, -9, 2.2)],
    ['trim', box(-6, -1, 12, 4.6, 2)],
    ['trim', disc(-6, 1.3, 3.4)],
    ['hull', 'M6-5.5l16 6.8l-16 6.8z'],
    ['line', 'M8.5-4.3l2 10.3M13-2.4l1.5 6.7M17-.7l.8 3.7'],
    ...tracks(-17, 6, 7),
  ],
  // Mostly rocket.
  RB: [
    ['line', 'M-5 4l-1-7M3 4l1-9'],
    ['trim', 'M-13-4l-8-3.5l3 8l1 7l6-5.5z'],
    ['hull', 'M-16-2.5L8-12.5l3.3 8L-12.7 5.5z'],
    ['trim', 'M8-12.5q7-2.8 13-.7q-3 6-9.7 8.7z'],
    ['line', 'M-7-6.2l3.3 8M-4.3-7.4l3.3 8'],
    ['hull', 'M-13 11V5.5H4q1-6.5 6.5-6.5t6.5 7v5z'],
    ...eye(11, 3.6, 2.9),
    ...wheel(-8, 4),
    ...wheel(8.5, 3.6),
  ],
  // A bath duck on wheels.
  LB: [
    ['dark', 'M-18 6l-3.5-4.5v9z'],
    ['trim', box(10, -9, 10, 3.4, 1.5)],
    ['rod', 'M5 2V-6'],
    ['hull', disc(6, -8.5, 5.6)],
    ...eye(7, -9, 3.1),
    ['hull', 'M-19-3q6 4 13 4h23q-1 10-11 10H-8q-10 0-11-14z'],
    ['trim', 'M-9 3.8H4q-2 4-7 4t-6-4z'],
    ...wheel(-8, 3.2),
    ...wheel(7, 3.2),
  ],
  // An eye on a unicycle.
  TB: [
    ['line', 'M-2-6q-1-4-4-5.5'],
    ['trim', disc(-6.5, -12, 2.1)],
    ['trim', box(5, 1, 9.5, 2.8)],
    ...wheel(0, 4),
    ['hull', disc(0, 0.5, 7.8)],
    ...eye(1.5, -0.5, 4.4),
  ],
  // A bird of prey in goggles, with a bomb.
  DB: [
    ['trim', 'M-3-6l3-8.5l3 8.5z'],
    [
      'hull',
      'M-5-5L-22-12l2 6.5l3 .5l1 4l3.5.3l1.5 3.5L-5 4zM5-5L22-12l-2 6.5l-3 .5l-1 4l-3.5.3l-1.5 3.5L5 4z',
    ],
    ['line', 'M-17-5l9 3M17-5l-9 3'],
    ['dark', 'M-3.5 6h7l-1.5 2.3a3.7 3.7 0 1 1-4 0z'],
    ['hull', disc(0, -1.5, 7.6)],
    ...eye(-3.4, -3, 3),
    ...eye(3.4, -3, 3),
    ['trim', 'M-2.8.8h5.6L0 6.5z'],
  ],
  // A tow truck with a hopeful look.
  SB: [
    ['rod', 'M1 1L-4-12.5L-17-10'],
    ['line', 'M-17-10v4.5'],
    ['ink', 'M-18-6h2v2.2a3.2 3.2 0 1 1-4.2 3h1.9a1.3 1.3 0 1 0 .3-.9z'],
    ['trim', 'M-13 0H5v9h-16z'],
    ['line', 'M-7 2.5v4M-2 2.5v4'],
    ['hull', 'M5 9V-4q0-3.5 4-3.5h5q6 1 6 9V9z'],
    ...eye(13, -2, 3.4),
    ['line', 'M11.5 4q3 2.3 6 0'],
    ...tracks(-15, 21, 6.5),
  ],
};
