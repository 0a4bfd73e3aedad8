import { GOLD, LIVERIES } from '../../../art/palette.ts';
import type { Side } from '../../../core/sides.ts';
import type { Colour } from '../rules/design/design.ts';
import type { Paint } from './solids.ts';

/** The colour of each kind of brick in one model. */
export type Scheme = Readonly<Record<Paint, string>>;

const scheme = (main: string, trim: string, glow = '#5ff0ff'): Scheme => ({
  main,
  trim,
  glow,
  dark: '#3d4049',
  metal: '#a3aab3',
  pale: '#f4f1e8',
  glass: '#8fd8f2',
  red: '#e23b2e',
  green: '#5e8f3a',
  flame: '#ffb01f',
  wood: '#9a6534',
  smoke: '#77736f',
});

export const COLOUR_SCHEMES: Readonly<Record<Colour, Scheme>> = {
  brown: scheme('#8f5b33', '#e3d29a', GOLD),
  red: scheme('#d8352b', '#f4f1e8'),
  orange: scheme('#f2872c', '#f4f1e8'),
  yellow: scheme('#f5c524', '#3f8fd8'),
  green: scheme('#3f9b4b', '#e3d29a', GOLD),
  teal: scheme('#1fa3a0', '#f5c524', '#fff3b0'),
  blue: scheme('#2f6fd8', '#f4f1e8', GOLD),
  purple: scheme('#8452c4', '#b5dc3c', '#d8ff5e'),
  white: scheme('#e9e7e0', '#e23b2e'),
  grey: scheme('#8d959e', '#f2872c'),
  black: scheme('#474a55', '#f5c524', '#ff5a47'),
};

export const SIDE_SCHEMES: Readonly<Record<Side | 'neutral', Scheme>> = {
  rust: scheme(LIVERIES.rust.face, LIVERIES.rust.hull),
  cobalt: scheme(LIVERIES.cobalt.face, LIVERIES.cobalt.trim, GOLD),
  neutral: scheme(LIVERIES.neutral.face, LIVERIES.neutral.hull),
};

const ASH = '#6b635a';

export const BURNT: Scheme = {
  ...scheme(ASH, '#8a8074', '#2a2521'),
  metal: '#7d766c',
  pale: '#9b9286',
  glass: '#2a2521',
  red: ASH,
  green: ASH,
  flame: ASH,
};

const tones = new Map<string, string>();
const STEPS = 20;

/** Lighter for an amount up to 1, and darker for one down to -1. */
export function toned(colour: string, amount: number): string {
  const step = Math.round(amount * STEPS);
  const key = colour + step;
  const known = tones.get(key);
  if (known) return known;
  const channels = [1, 3, 5].map((at) => {
    const value = parseInt(colour.slice(at, at + 2), 16);
    return Math.round(value + (((step > 0 ? 255 : 0) - value) * Math.abs(step)) / STEPS);
  });
  const tone = `rgb(${channels.join(' ')})`;
  tones.set(key, tone);
  return tone;
}
