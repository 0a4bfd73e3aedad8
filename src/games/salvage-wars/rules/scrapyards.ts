import type { Side } from '../../../core/sides.ts';
import type { Hex } from '../../../hex/coords.ts';
import { flies, homeOf } from './lookup.ts';
import { emit, type Resolution } from './resolution.ts';
import type { Scenario, Scrapyards } from './scenario.ts';
import type { PublicState } from './state.ts';

/** The game as it was before it had scrapyards. `rp` is what one would pay if it were added. */
export const NO_SCRAPYARDS: Scrapyards = { hexes: [], rp: 1 };

/** A program may still build a version 1 scenario, which has no such field. */
export const scrapyardsOf = (scenario: Scenario): Scrapyards => scenario.scrapyards ?? NO_SCRAPYARDS;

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
