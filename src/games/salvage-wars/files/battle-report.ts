import { DIE_FACES } from '../../../core/dice.ts';
import { bySide, type Side } from '../../../core/sides.ts';
import { sum } from '../../../core/sum.ts';
import { applyEvent } from '../rules/apply.ts';
import type { EventOf, GameEvent } from '../rules/events.ts';
import { expectedYield } from '../rules/factory/costs.ts';
import { specOf, unitsOf } from '../rules/lookup.ts';
import { blankState } from '../rules/new-game.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Outcome, PublicState } from '../rules/state.ts';
import { rpOf, scoreOf } from '../rules/victory.ts';
import type { SalvageRecord } from './record.ts';

export type Measure = 'strength' | 'rp' | 'salvage' | 'score';

/** How the sides stood when a game turn ended. The first is the start of play, and the last is the latest moment. */
export interface TurnFigures extends Readonly<Record<Side, Readonly<Record<Measure, number>>>> {
  readonly turn: number;
  readonly at: number;
}

export interface Loss extends Pick<EventOf<'Destroyed'>, 'unit' | 'cause' | 'hex'> {
  readonly turn: number;
  readonly at: number;
}

/** What some rolls gave, beside what they give on average. */
export interface RollTotals {
  rolls: number;
  actual: number;
  expected: number;
}

export type Gamble = 'DE' | 'AE' | 'yield' | 'depletion';

export interface Luck extends Readonly<Record<Gamble, RollTotals>> {
  /** How often each face came up, in combat, processing and digging. */
  readonly faces: number[];
}

/** It holds public facts only. */
export interface BattleFacts {
  readonly standings: readonly TurnFigures[];
  readonly losses: readonly Loss[];
  readonly luck: Readonly<Record<Side, Luck>>;
  readonly outcome: Outcome | null;
}

function standingOf(state: PublicState, turn: number, at: number): TurnFigures {
  const sides = bySide((side) => ({
    strength: sum(unitsOf(state, side), (unit) => specOf(state, unit.type).strength),
    rp: rpOf(state, side),
    salvage: state.salvaged[side],
    score: scoreOf(state, side).total,
  }));
  return { turn, at, ...sides };
}

function noLuck(): Luck {
  const none = (): RollTotals => ({ rolls: 0, actual: 0, expected: 0 });
  const faces = Array.from({ length: DIE_FACES }, () => 0);
  return { faces, DE: none(), AE: none(), yield: none(), depletion: none() };
}

function add(tally: RollTotals, actual: number, expected: number): void {
  tally.rolls++;
  tally.actual += actual;
  tally.expected += expected;
}

function addChance<T>(
  tally: RollTotals,
  result: T,
  results: readonly T[],
  counts: (result: T) => boolean,
): void {
  add(tally, Number(counts(result)), results.filter(counts).length / DIE_FACES);
}

function countRoll(lucks: Record<Side, Luck>, event: GameEvent, ruleset: Ruleset): void {
  if (!('roll' in event)) return;
  const luck = lucks[event.side];
  luck.faces[event.roll - 1] = (luck.faces[event.roll - 1] ?? 0) + 1;
  if (event.type === 'Processed') {
    add(luck.yield, event.rp, expectedYield(ruleset, event.item));
  } else if (event.type === 'SiteDepleted') {
    addChance(luck.depletion, event.to, ruleset.depletion[event.from], (to) => to !== event.from);
  } else {
    const results = ruleset.combat.columns[event.column]?.results ?? [];
    addChance(luck.DE, event.result, results, (result) => result === 'DE');
    if (event.by === 'boppers') addChance(luck.AE, event.result, results, (result) => result === 'AE');
  }
}

export function reportOf({ scenario, seed, opening, entries }: SalvageRecord): BattleFacts {
  const state = blankState(scenario, seed);
  const standings = state.turn > 0 ? [standingOf(state, state.turn - 1, 0)] : [];
  const losses: Loss[] = [];
  const luck = bySide(noLuck);
  [opening, ...entries.map(({ events }) => events)].forEach((events, at) => {
    for (const event of events) {
      if (event.type === 'TurnBegan' && event.turn > state.turn)
        standings.push(standingOf(state, state.turn, at));
      if (event.type === 'Destroyed')
        losses.push({ unit: event.unit, cause: event.cause, hex: event.hex, turn: state.turn, at });
      countRoll(luck, event, scenario.ruleset);
      applyEvent(state, event);
    }
  });
  if (state.turn > 0) standings.push(standingOf(state, state.turn, entries.length));
  return { standings, losses, luck, outcome: state.outcome };
}
