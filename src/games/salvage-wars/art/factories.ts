import { box, disc, type Part } from '../../../art/drawing.ts';
import type { Side } from '../../../core/sides.ts';

/** Each stands on y = 15, in a box 56 wide and 44 high. */
export const FACTORIES: Readonly<Record<Side | 'neutral', readonly Part[]>> = {
  rust: [
    ['eye', disc(-11, -26.5, 3) + disc(-4.5, -27.5, 2.2) + disc(0.3, -27.5, 1.4)],
    ['dark', 'M-16-4l1-18h6l1 18zM-24-4l.8-13h4.4l.8 13z'],
    ['glint', 'M-15-19.5h6v2h-6zM-23.2-14.5h4.4v1.8h-4.4z'],
    ['trim', 'M-6-5v-9l11 7v-7l11 7v-7l11 7v3z'],
    ['hull', box(-27, -6, 54, 21)],
    ['eye', disc(-7, 0.5, 4.2) + disc(7, 0.5, 4.2)],
    ['ink', disc(-6, 1, 1.9) + disc(6, 1, 1.9) + 'M-13-5.5l11 2v2l-11-2zM13-5.5l-11 2v2l11-2z'],
    ['dark', box(-11, 7.5, 22, 7.5)],
    ['eye', 'M-9 8h4l-2 3.5zM-4.3 8h4l-2 3.5zM.3 8h4l-2 3.5zM5 8h4l-2 3.5z'],
    ['trim', box(-23.5, -1, 6, 9) + box(17.5, -1, 6, 9)],
  ],
  cobalt: [
    ['line', 'M0-18v-7M-5-28.5a6 6 0 0 0 0 6M5-28.5a6 6 0 0 1 0 6'],
    ['eye', disc(0, -25.5, 2.2)],
    ['trim', 'M-26 4q3-7 2-14h8q-1 7 2 14zM26 4q-3-7-2-14h-8q1 7-2 14z'],
    ['hull', 'M-17 4v-6a17 17 0 0 1 34 0v6z'],
    ['dark', box(-12.5, -10.5, 25, 10, 5)],
    ['eye', disc(-6, -5.5, 3.4) + disc(6, -5.5, 3.4)],
    ['ink', disc(-5.3, -5.2, 1.4) + disc(5.3, -5.2, 1.4)],
    ['hull', box(-27, 3, 54, 12)],
    ['dark', box(-9, 6.5, 18, 8.5)],
    ['trim', box(-23, 6.5, 10, 4) + box(13, 6.5, 10, 4)],
    ['glint', 'M-6 8.5H6v1.2H-6zM-6 11.5H6v1.2H-6z'],
  ],
  neutral: [
    ['trim', 'M-25 15V-12a6.5 6.5 0 0 1 13 0v27zM-12 15V-17a6.5 6.5 0 0 1 13 0v32z'],
    ['line', 'M-25-8h13M-12-13H1M-25 2h13'],
    ['dark', box(16, -19, 5, 16)],
    ['hull', 'M-10 15V-3l18-8l18 8v18z'],
    ['line', 'M-1 .5q3 3 6 0M11 .5q3 3 6 0'],
    ['dark', box(2, 7, 12, 8)],
  ],
};
