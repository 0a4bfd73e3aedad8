import type { Cell, Link } from '../../../../hex/grid.ts';
import { specOf } from '../lookup.ts';
import { TICKS_PER_MP, typeOf, type Piece } from '../pieces.ts';
import type { MobilityClass } from '../ruleset.ts';
import type { Scenario } from '../scenario.ts';
import type { KnownState } from '../state.ts';

const ticks = (mp: number | null): number => (mp === null ? Infinity : mp * TICKS_PER_MP);

/** 13.3, 13.4: what a hex costs by its own terrain, as when entering or leaving the map. `Infinity` is prohibited. */
export const terrainTicks = ({ ruleset }: Scenario, mobility: MobilityClass, cell: Cell): number =>
  ticks(ruleset.terrain[mobility][cell.terrain]);

/** 4.1, 4.4: what one step costs. `Infinity` is prohibited. */
export function stepTicks(
  scenario: Scenario,
  mobility: MobilityClass,
  from: Cell,
  { to, cliff, road }: Link,
): number {
  const costs = scenario.ruleset.terrain[mobility];
  const climbs = to.elevation > from.elevation;
  const terrain = terrainTicks(scenario, mobility, to);
  if (cliff) return terrain + ticks(climbs ? costs.cliffUp : costs.cliffDown);
  const across = terrain + (climbs ? ticks(costs.slope) : 0);
  return road && scenario.highways && costs.highwayHexes
    ? Math.min(across, Math.ceil(TICKS_PER_MP / costs.highwayHexes))
    : across;
}

/** What is left of a unit's SMA, or of its EMA if it evades. */
export function ticksLeft(state: KnownState, piece: Piece, evading: boolean = piece.evading): number {
  const { sma, ema } = specOf(state, typeOf(piece));
  const standard = piece.wear?.allowance ?? sma;
  return Math.max(0, ticks(evading ? (ema ?? standard) : standard) - piece.ticks);
}

const FRACTIONS: Readonly<Record<number, string>> = {
  0: '',
  10: '⅙',
  15: '¼',
  20: '⅓',
  30: '½',
  40: '⅔',
  45: '¾',
  50: '⅚',
};

/** Such as "1⅓ MPs". */
export function mpText(amount: number): string {
  const [whole, fraction] = [Math.floor(amount / TICKS_PER_MP), FRACTIONS[amount % TICKS_PER_MP]];
  const figure =
    fraction === undefined
      ? (amount / TICKS_PER_MP).toFixed(2)
      : `${whole > 0 || !fraction ? whole : ''}${fraction}`;
  return `${figure} ${amount > 0 && amount <= TICKS_PER_MP ? 'MP' : 'MPs'}`;
}
