import { UNIT_TYPES } from '../../rules/pieces.ts';
import { scrapyardsOf } from '../../rules/scrapyards.ts';
import { combatTable } from '../judge/chances.ts';
import { scrapyardWorth, worthOf, type Outlook } from '../judge/outlook.ts';
import type { Post } from './posts.ts';
import type { Shooter } from './shooters.ts';

/** A post as the enemy sees it. */
export interface Exposure {
  /** By its place in `UNIT_TYPES`. */
  readonly type: number;
  readonly defence: number;
  /** What the unit is worth, in RPs. */
  readonly stake: number;
  /** The strength that each shooter could bring against it. */
  readonly fire: Float32Array;
  /** The RPs that a shooter expects for each point of strength, if all that can join in do. */
  readonly appeal: number;
  /** Which scrapyard it holds, or -1. */
  readonly scrapyard: number;
}

/** A unit is driven out of its hex about this many times as often as it is destroyed there. */
const DISLODGED = 2.2;

/** Reckons the enemy's best answer to a plan: each shooter fires once, at whatever pays it best. */
export class Reply {
  readonly #outlook: Outlook;
  readonly #shooters: readonly Shooter[];
  readonly #lethality: number;
  readonly #bestKill: number;
  readonly #scrapyardWorth: number;
  readonly #loads: Float64Array;
  readonly #emptied: Float64Array;
  readonly #picks = new Int32Array(UNIT_TYPES.length);
  readonly #gains = new Float64Array(UNIT_TYPES.length);

  constructor(outlook: Outlook, shooters: readonly Shooter[]) {
    const { scenario, units } = outlook.state;
    this.#outlook = outlook;
    this.#shooters = shooters;
    ({ lethality: this.#lethality, bestKill: this.#bestKill } = combatTable(scenario.ruleset));
    this.#scrapyardWorth = scrapyardWorth(outlook);
    this.#loads = new Float64Array(units.length);
    this.#emptied = new Float64Array(scrapyardsOf(scenario).hexes.length);
  }

  /** The combat table, smoothed. Odds round down, so some strength is always wasted, and most at low odds. */
  #killChance(attack: number, defence: number): number {
    const odds = attack / defence;
    return Math.min(this.#bestKill, (this.#lethality * odds * odds) / (odds + this.#outlook.style.waste));
  }

  exposureOf({ unit, option: { cell }, strength, airborne, inside }: Post): Exposure {
    const type = UNIT_TYPES.indexOf(unit.type);
    const fire = new Float32Array(this.#shooters.length);
    let most = 0;
    this.#shooters.forEach(({ aim, against }, n) => {
      const chance = aim ? (aim[type] ?? 0) : 1;
      if (!inside && chance > 0) most += chance * (fire[n] = against(cell, airborne));
    });
    const defence = Math.max(0.1, strength);
    const stake = worthOf(this.#outlook, unit);
    const scrapyard = airborne ? -1 : scrapyardsOf(this.#outlook.state.scenario).hexes.indexOf(cell.hex);
    const prize = stake + (scrapyard < 0 ? 0 : this.#scrapyardWorth);
    const useful = Math.min(most, (defence * this.#bestKill) / this.#lethality);
    const appeal = useful > 0 ? (prize * this.#killChance(useful, defence)) / useful : 0;
    return { type, defence, stake, fire, appeal, scrapyard };
  }

  /** Shares one shooter's fire out: for each program that it may have, to the best target of that type. */
  #shoot(n: number, alive: number, exposures: readonly Exposure[]): void {
    const aim = this.#shooters[n]?.aim;
    const [loads, picks, gains] = [this.#loads, this.#picks, this.#gains];
    const overkill = this.#bestKill / this.#lethality;
    let found = 0;
    for (let at = 0; at < exposures.length; at++) {
      const exposure = exposures[at];
      const fire = exposure?.fire[n];
      if (!fire || (loads[at] ?? 0) >= overkill * exposure.defence) continue;
      const slot = aim ? exposure.type : 0;
      const gain = fire * exposure.appeal;
      if (found & (1 << slot) && gain <= (gains[slot] ?? 0)) continue;
      found |= 1 << slot;
      gains[slot] = gain;
      picks[slot] = at;
    }
    for (let slot = 0; found >> slot; slot++) {
      if (!(found & (1 << slot))) continue;
      const at = picks[slot] ?? 0;
      loads[at] = (loads[at] ?? 0) + alive * (aim?.[slot] ?? 1) * (exposures[at]?.fire[n] ?? 0);
    }
  }

  /** The scrapyards that would still be ours, less the units lost, in RPs. `alive` is each shooter's chance to be there. */
  balance(exposures: readonly Exposure[], alive: Float64Array): number {
    const [loads, emptied] = [this.#loads.fill(0), this.#emptied.fill(1)];
    for (let n = 0; n < alive.length; n++) this.#shoot(n, alive[n] ?? 0, exposures);
    let [lost, held, at] = [0, 0, 0];
    for (const { defence, stake, scrapyard } of exposures) {
      const load = loads[at++] ?? 0;
      const kill = load > 0 ? this.#killChance(load, defence) : 0;
      lost += kill * stake;
      if (scrapyard >= 0) emptied[scrapyard] = (emptied[scrapyard] ?? 1) * Math.min(0.9, kill * DISLODGED);
    }
    for (const chance of emptied) held += 1 - chance;
    return held * this.#scrapyardWorth - lost * this.#outlook.style.fear;
  }
}
