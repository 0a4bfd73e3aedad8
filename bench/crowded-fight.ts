import { hexOf } from '../src/hex/coords.ts';
import { STANDARD_SCENARIOS, type Scenario, type Side, type UnitType } from '../src/index.ts';

const { basic } = STANDARD_SCENARIOS;
const SIZE = 60;
const RANKS = 5;
const TYPES: UnitType[] = ['BB', 'JB', 'RB', 'LB', 'TB', 'JB', 'RB', 'SB'];

const at = (row: number, column: number) =>
  hexOf(35 + column - Math.floor(row / 2), 5 + column + Math.ceil(row / 2))!;

/** The attack phase between two armies five ranks deep on the largest map, with the longest attack range allowed. */
export function crowdedFight(units: number): Scenario {
  const army = (side: Side, front: number, back: number) =>
    Array.from({ length: units / 2 }, (_, n) => ({
      side,
      type: TYPES[n % TYPES.length],
      hex: at(front + back * (n % RANKS), 5 + Math.floor(n / RANKS)),
    }));
  return {
    ...basic,
    map: {
      ...basic.map,
      rows: Array.from({ length: SIZE }, (_, row) => [at(row, 0), at(row, SIZE - 1)] as const),
      terrain: { woods: [], town: [], canal: [] },
      elevation: {},
      cliffs: [],
      roads: [],
      places: {},
    },
    ruleset: { ...basic.ruleset, combat: { ...basic.ruleset.combat, range: 10 } },
    firstSites: [],
    scrapyards: { hexes: [], rp: 1 },
    position: {
      turn: 6,
      first: 'rust',
      side: 'rust',
      phase: 'attack',
      complexes: [
        { side: 'rust', grade: 'inferior', hex: at(58, 30) },
        { side: 'cobalt', grade: 'inferior', hex: at(1, 30) },
      ],
      units: [...army('rust', 32, 1), ...army('cobalt', 28, -1)],
    },
  };
}
