import { frozen } from '../../../core/frozen.ts';
import type { Ruleset } from '../rules/ruleset.ts';

const ground = { limit: null, movement: 'ground', attacks: 'program' } as const;
const plain = { rollBonus: 0, rpBonus: 0 };

/** Some of these are our reconstruction and not the printed values: `fields.ts` says which. */
// prettier-ignore
export const STANDARD_RULESET: Ruleset = frozen({
  format: 'salvage-wars/ruleset',
  version: 2,
  id: 'standard',
  name: 'Standard (partly reconstructed)',
  units: {
    BB: { ...ground, name: 'Big Bopper',     strength: 5, move: 2, cost: 5, wreck: { ...plain, grade: 'A' } },
    JB: { ...ground, name: 'Jack Bopper',    strength: 3, move: 3, cost: 3, wreck: { ...plain, grade: 'C' } },
    RB: { ...ground, name: 'Rocket Bopper',  strength: 2, move: 4, cost: 2, wreck: { ...plain, grade: 'D' } },
    LB: { ...ground, name: 'Light Bopper',   strength: 1, move: 5, cost: 1, wreck: { ...plain, grade: 'D', rollBonus: 1 }, movement: 'amphibious' },
    TB: { ...ground, name: 'Tiny Bopper',    strength: 1, move: 2, cost: 1, wreck: { ...plain, grade: 'D', rollBonus: 1 }, attacks: 'any' },
    DB: { ...ground, name: 'Dive Bopper',    strength: 6, move: 8, cost: 6, wreck: { ...plain, grade: 'A', rpBonus: 1 }, attacks: 'any', movement: 'flying', limit: 3 },
    SB: { ...ground, name: 'Salvage Bopper', strength: 2, move: 2, cost: 4, wreck: { ...plain, grade: 'B' }, attacks: 'never' },
  },
  complexes: {
    inferior: {
      strength: 5,
      destroyedAt: 6,
      ratings: [
        { damage: 0, control: 16, buildPoints: 6, launchers: 1 },
        { damage: 2, control: 12, buildPoints: 5, launchers: 1 },
        { damage: 4, control: 8,  buildPoints: 3, launchers: 1 },
      ],
    },
    superior: {
      strength: 7,
      destroyedAt: 9,
      ratings: [
        { damage: 0, control: 24, buildPoints: 9, launchers: 1 },
        { damage: 3, control: 18, buildPoints: 7, launchers: 1 },
        { damage: 6, control: 12, buildPoints: 5, launchers: 1 },
      ],
    },
    neutral: {
      strength: 5,
      destroyedAt: null,
      ratings: [{ damage: 0, control: 4, buildPoints: 3, launchers: 1 }],
    },
  },
  setup: { edgeRows: 5, siteSpacing: 2, deployRadius: 2 },
  movement: {
    clear: 1, bridge: 1, ruins: 2, hill: 2, woods: 2, water: 1, complex: 1, upSlope: 1, flight: 1,
    amphibious: { water: 2, alongCanal: 1, leaveWater: 1 },
  },
  stacking: 2,
  cargo: 6,
  chitBp: 6,
  missiles: { range: 6, speed: 3, strength: { ground: 3, air: 12 }, batch: { size: 6, bp: 1, rp: 1 } },
  combat: {
    range: 1,
    ruinsFactor: 2,
    waterFactor: 0.5,
    damage: { DR: 1, DE: 2 },
    columns: [
      { attack: 1, defence: 2, results: ['AE', 'AE', 'AR', 'AR', 'NE', 'DR'] },
      { attack: 1, defence: 1, results: ['AE', 'AR', 'NE', 'DR', 'DR', 'DE'] },
      { attack: 2, defence: 1, results: ['AR', 'NE', 'DR', 'DR', 'DE', 'DE'] },
      { attack: 3, defence: 1, results: ['NE', 'DR', 'DR', 'DE', 'DE', 'DE'] },
      { attack: 4, defence: 1, results: ['DR', 'DR', 'DE', 'DE', 'DE', 'DE'] },
      { attack: 5, defence: 1, results: ['DR', 'DE', 'DE', 'DE', 'DE', 'DE'] },
    ],
  },
  depletion: {
    A: ['A', 'A', 'A', 'B', 'B', 'C'],
    B: ['B', 'B', 'B', 'C', 'C', 'D'],
    C: ['C', 'C', 'C', 'D', 'D', null],
    D: ['D', 'D', 'D', null, null, null],
  },
  yield: {
    A: [5, 4, 4, 3, 3, 2],
    B: [4, 3, 3, 2, 2, 1],
    C: [3, 2, 2, 1, 1, 0],
    D: [2, 1, 1, 1, 0, 0],
  },
  score: { damage: 3, neutral: 5 },
});
