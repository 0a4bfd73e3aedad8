import type { Side } from '../core/sides.ts';

export type Theme = 'light' | 'dark';

export const SIDE_COLOURS: Readonly<Record<Side, string>> = { rust: '#d2570f', cobalt: '#2459c4' };

export const INK = '#1f1a16';
export const CREAM = '#fff8e7';
export const GOLD = '#ffd23f';
export const ALARM = '#c9241c';
export const SHADOW = 'rgb(20 14 6 / 0.4)';

/** The colours of one side's counters and machines. */
export interface Livery {
  readonly face: string;
  readonly band: string;
  readonly lettering: string;
  readonly edge: string;
  readonly hull: string;
  readonly trim: string;
  readonly dark: string;
  readonly eye: string;
  readonly outline: string;
}

/** Rust is dark on light and Cobalt light on dark, so that they differ without their hues. */
export const LIVERIES: Readonly<Record<Side | 'neutral' | 'wreck', Livery>> = {
  rust: {
    face: '#f2872c',
    band: '#fff1d6',
    lettering: '#33170a',
    edge: '#4a2008',
    hull: '#fff1d6',
    trim: '#b5420c',
    dark: '#42220f',
    eye: '#fff',
    outline: '#2a1206',
  },
  cobalt: {
    face: '#2d66d6',
    band: '#10265c',
    lettering: '#fff',
    edge: '#d9e6ff',
    hull: '#eaf2ff',
    trim: '#8db8ff',
    dark: '#14224a',
    eye: GOLD,
    outline: '#091433',
  },
  neutral: {
    face: '#9aa096',
    band: '#e9e8dc',
    lettering: INK,
    edge: '#33372f',
    hull: '#e9e8dc',
    trim: '#6c7569',
    dark: '#33372f',
    eye: '#fff',
    outline: '#1c1f1a',
  },
  wreck: {
    face: '#5f574f',
    band: '#211d1a',
    lettering: '#e8dfd0',
    edge: '#d3c8b5',
    hull: '#c4b9a7',
    trim: '#766b5e',
    dark: '#2a2521',
    eye: '#2a2521',
    outline: '#14110f',
  },
};

const DAY = {
  paper: '#efe4c4',
  fields: ['#e4d6ac', '#e0dcb0', '#f0e6c9'],
  furrow: 'rgb(128 104 52 / 0.15)',
  tuft: 'rgb(112 110 56 / 0.42)',
  grid: 'rgb(84 66 34 / 0.3)',
  number: 'rgb(70 54 28 / 0.62)',
  boldNumber: '#4d3d26',
  rim: '#2a251d',
  margin: '#f6eed6',
  hills: ['#dcbd80', '#c99f5e', '#b58549', '#9e6e3c'],
  contour: '#96692f',
  shade: 'rgb(84 52 16 / 0.27)',
  light: 'rgb(255 250 225 / 0.75)',
  cliff: '#4f2c14',
  undergrowth: 'rgb(128 160 84 / 0.55)',
  crowns: ['#55843f', '#6b9646', '#41713f'],
  crownLight: 'rgb(214 230 140 / 0.5)',
  crownEdge: '#2f4f2a',
  cast: 'rgb(40 32 20 / 0.33)',
  paving: '#c9c0b0',
  kerb: '#948975',
  street: '#e6dfd0',
  roofs: ['#a9614a', '#80807f', '#9d9486', '#b97f5f'],
  wall: '#463c35',
  floor: '#ada392',
  verge: '#cdd5a4',
  bank: '#f2ecd9',
  bankEdge: '#7d7a68',
  water: '#5b9fbd',
  shallows: '#7bb9d0',
  ripple: 'rgb(255 255 255 / 0.6)',
  road: '#fcf5df',
  roadEdge: '#6e5c43',
  roadLine: '#c7a35a',
  deck: '#b9ad98',
  name: '#5c1f12',
  nameHalo: 'rgb(250 243 220 / 0.92)',
};

export type MapColours = typeof DAY;

const NIGHT: MapColours = {
  paper: '#4b4b3f',
  fields: ['#524f3f', '#4d5340', '#555343'],
  furrow: 'rgb(10 10 0 / 0.11)',
  tuft: 'rgb(170 176 120 / 0.3)',
  grid: 'rgb(235 225 190 / 0.2)',
  number: 'rgb(235 225 190 / 0.45)',
  boldNumber: '#cfc7a8',
  rim: '#0e0f0e',
  margin: '#8d8669',
  hills: ['#6f5f41', '#866f45', '#9b7e4c', '#b08f56'],
  contour: '#bb9c60',
  shade: 'rgb(0 0 0 / 0.32)',
  light: 'rgb(255 235 180 / 0.2)',
  cliff: '#f0d9a6',
  undergrowth: 'rgb(40 76 50 / 0.6)',
  crowns: ['#3a6a44', '#4a7a49', '#2f5c44'],
  crownLight: 'rgb(170 215 150 / 0.3)',
  crownEdge: '#14281b',
  cast: 'rgb(0 0 0 / 0.42)',
  paving: '#605f62',
  kerb: '#2c2b2d',
  street: '#77767a',
  roofs: ['#a06a58', '#8b8f97', '#a19b90', '#aa8168'],
  wall: '#201d1d',
  floor: '#4a484a',
  verge: '#44543f',
  bank: '#8c8c80',
  bankEdge: '#23262a',
  water: '#255672',
  shallows: '#316c8b',
  ripple: 'rgb(190 230 255 / 0.45)',
  road: '#aca387',
  roadEdge: '#23201a',
  roadLine: '#655c42',
  deck: '#77715f',
  name: '#ffe6ad',
  nameHalo: 'rgb(24 23 19 / 0.88)',
};

export const MAP_COLOURS: Readonly<Record<Theme, MapColours>> = { light: DAY, dark: NIGHT };
