import type { Side } from '../../../core/sides.ts';
import { count } from '../../../core/text.ts';
import type { Hex } from '../../../hex/coords.ts';
import { gridOf } from '../../../hex/grid.ts';
import { flies, homeOf } from './lookup.ts';
import { emit, type Resolution } from './resolution.ts';
import type { Scenario, Scrapyards } from './scenario.ts';
import type { PublicState } from './state.ts';

/** `rp` is what one would pay if it were added. */
export const NO_SCRAPYARDS: Scrapyards = { hexes: [], rp: 1 };

const inPlay = new WeakMap<Scenario, Scrapyards>();

/** A program may build a scenario with no such field, or put a standard one on a map that lacks these hexes. */
export function scrapyardsOf(scenario: Scenario): Scrapyards {
  let scrapyards = inPlay.get(scenario);
  if (!scrapyards) {
    const { hexes, rp } = scenario.scrapyards ?? NO_SCRAPYARDS;
    const { byHex } = gridOf(scenario.map);
    inPlay.set(scenario, (scrapyards = { hexes: [...new Set(hexes)].filter((hex) => byHex.has(hex)), rp }));
  }
  return scrapyards;
}

/** The whole rule, as every screen words it. */
export const scrapyardRule = ({ rp }: Scrapyards): string =>
  `As your turn begins, each scrapyard that holds a ground unit of yours pays ${count(rp, 'RP')} to your BCPC.`;

/** The side that has a ground unit in a hex. */
export const occupierOf = (state: PublicState, hex: Hex): Side | null =>
  state.units.find((unit) => unit.hex === hex && !flies(state, unit.type))?.side ?? null;

export const scrapyardsHeld = (state: PublicState, side: Side): Hex[] =>
  scrapyardsOf(state.scenario).hexes.filter((hex) => occupierOf(state, hex) === side);

/** 9.6: pays the side whose turn is beginning. */
export function payScrapyards(resolution: Resolution): void {
  const { state } = resolution;
  const { side } = state;
  const hexes = scrapyardsHeld(state, side);
  const rp = hexes.length * scrapyardsOf(state.scenario).rp;
  if (rp > 0) emit(resolution, { type: 'ScrapyardsPaid', side, complex: homeOf(state, side).id, hexes, rp });
}
