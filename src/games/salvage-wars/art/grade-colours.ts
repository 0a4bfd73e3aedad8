import { GOLD } from '../../../art/palette.ts';
import type { Grade } from '../rules/pieces.ts';

export const GRADE_COLOURS: Readonly<Record<Grade, string>> = {
  A: GOLD,
  B: '#9fe0b4',
  C: '#f3b9a6',
  D: '#d5d3d0',
};
