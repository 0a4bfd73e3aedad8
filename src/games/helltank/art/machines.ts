import { box, disc, type Part } from '../../../art/drawing.ts';
import type { UnitType } from '../rules/ruleset.ts';

/** Tracks from `left` to `right`, with their road wheels. */
function tracks(left: number, right: number, top = 6): Part[] {
  const radius = (14 - top) / 2;
  const wheels = Math.round((right - left) / 7);
  const gap = (right - left - 2 * radius) / (wheels - 1);
  return [
    ['dark', box(left, top, right - left, 2 * radius, radius)],
    [
      'glint',
      Array.from({ length: wheels }, (_, n) => disc(left + radius + n * gap, top + radius, 1.7)).join(''),
    ],
  ];
}

/** Each machine from its right side, about 46 wide and 28 high. Their outlines differ, so that they read when small. */
export const MACHINES: Readonly<Record<UnitType, readonly Part[]>> = {
  tank: [
    ['rod', 'M4-4H22'],
    ['hull', 'M-12 1l2-8l4-2H3l6 5v5z'],
    ['trim', box(-7, -11.5, 7, 3)],
    ...tracks(-20, 20),
    ['hull', 'M-21 7l2-6H14l8 6z'],
  ],
  raider: [
    ['line', 'M-13 0l-3-12'],
    ['rod', 'M0-1L18-4'],
    ['hull', 'M-17 8v-7l6-5h9L20 6v2z'],
    ['trim', 'M-9-1h6l6 3H-9z'],
    ['dark', disc(-10, 9, 5) + disc(11, 9, 5)],
    ['glint', disc(-10, 9, 1.8) + disc(11, 9, 1.8)],
  ],
  ifv: [
    ['rod', 'M2-9h10'],
    ['trim', box(-5, -12, 9, 7, 2)],
    ...tracks(-18, 19),
    ['hull', 'M-19 7V-6H9L21 4v3z'],
    ['ink', box(-15, -2.5, 4, 4) + box(-8, -2.5, 4, 4) + box(-1, -2.5, 4, 4)],
  ],
  gun: [
    ['rod', 'M-6 0L17-13'],
    ['trim', 'M-8-3l11-6l2.5 4.5l-11 6z'],
    ['hull', 'M-19 4V-6h11l5 6v4z'],
    ...tracks(-19, 15),
    ['hull', 'M-20 7V3H12l5 4z'],
  ],
  launcher: [
    ['rod', 'M-4 3v-6'],
    ['eye', 'M5-14l7-.5l-5 4.5zM7.5-9l7-.5l-5 4.5z'],
    ['hull', 'M-19-4L5-14.5l4.5 10L-14.5 5z'],
    ['line', 'M-16.5 .5L7-9.5'],
    ...tracks(-19, 20),
    ['trim', 'M-20 7V4H10v-5h7l4 5v3z'],
  ],
  adp: [
    ['rod', 'M1-1L9-14M6 1L14-12'],
    ['rod', 'M-10 1v-6'],
    ['trim', 'M-18-7q9 6 12-6z'],
    ['hull', 'M-6 4v-3a7.5 7.5 0 0 1 15 0v3z'],
    ...tracks(-17, 17),
    ['hull', 'M-18 7l2-4H15l3 4z'],
  ],
  helicopter: [
    ['line', 'M0 8v5M10 8v5'],
    ['rod', 'M-5 13H15M3-9v5'],
    ['hull', 'M-22-6l4 4H-6l4-3H9Q19-2 21 5Q20 9 12 9H-2L-7 3H-20z'],
    ['dark', 'M8-3q7 1.5 10 6H8z'],
    ['trim', box(-3, 3, 10, 4, 2)],
    ['rod', 'M-13-10H18'],
  ],
  hover: [
    ['trim', disc(-12, -3, 8)],
    ['line', 'M-12-10v14M-19-3h14'],
    ['hull', 'M-19 7V3H-3l3-7H9l4 6l7 5z'],
    ['ink', 'M2-2h6l2.5 3.5H1z'],
    ['dark', box(-22, 6, 44, 6, 3)],
    ['line', 'M-19 14.5h7M-4 14.5h8M12 14.5h7'],
  ],
  mtt: [
    ['rod', 'M2-10H15M13-2H23M-13-2H-23'],
    ['hull', 'M-6 2V-10l3-3H3l3 3V2z'],
    ['trim', 'M-17 2v-4l2-3h6l2 3v4zM7 2v-4l2-3h6l2 3v4z'],
    ...tracks(-22, 22),
    ['hull', 'M-23 7l3-6H20l3 6z'],
  ],
  hawk: [
    ['eye', 'M-11 1l-8 12l12-9z'],
    ['trim', 'M-7-9l6 3l-5 10l-6-3z'],
    ['rod', 'M0 3l-3 6l-5 4M2 3l4 5l-3 6'],
    ['hull', 'M-1-6h8L4 5h-7z'],
    ['hull', disc(4, -10, 4.2)],
    ['ink', box(4, -11.5, 4.5, 2.6)],
    ['rod', 'M3-2H19'],
  ],
  cruiser: [
    ['rod', 'M-9 9l4 4M1 9l4 4M11 7l4 4'],
    ['trim', 'M-12-5l-5-8h6l9 7z'],
    ['dark', 'M1-5q7-7 13 2z'],
    ['hull', 'M-23-1Q-8-9 8-5Q20-3 24 2Q8 11-10 8Q-20 7-23 4z'],
    ['trim', 'M-17 1H17l-5 3H-14z'],
  ],
  helltank: [
    ['rod', 'M3-11H14M10-5H22M-11-5H-21M-4-11l-7-2'],
    ['hull', 'M-7-5l2-9H3l4 9z'],
    ['trim', 'M-15 0l2-8h7l1 3H5l1-3h6l4 8z'],
    ...tracks(-24, -1, 5),
    ...tracks(1, 24, 5),
    ['hull', 'M-24 7l3-9H19l6 9z'],
    ['dark', 'M-14 1h6l-2 4h-6zM-3 1h6l-2 4h-6zM8 1h6l-2 4h-6z'],
  ],
};

/** What a counter and a stack's strip call each type. */
export const TYPE_CODES: Readonly<Record<UnitType, string>> = {
  tank: 'TNK',
  raider: 'RDR',
  ifv: 'IFV',
  gun: 'GUN',
  launcher: 'MSL',
  adp: 'ADP',
  helicopter: 'AH',
  hover: 'HOV',
  mtt: 'MTT',
  hawk: 'HWK',
  cruiser: 'AIR',
  helltank: 'HELL',
};
