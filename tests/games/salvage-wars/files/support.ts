import { readFileSync } from 'node:fs';
import { randomAt } from '../../../../src/core/dice.ts';
import {
  act,
  activeSide,
  legalOrders,
  viewFor,
  type Entry,
  type GameState,
  type Result,
} from '../../../../src/index.ts';
import { eagerly } from '../../../support/eagerly.ts';

export const fixture = (name: string) =>
  readFileSync(new URL(`../../../fixtures/v1/${name}.json`, import.meta.url), 'utf8');

export const BRIDGE_FIGHT = readFileSync(
  new URL('../../../data/bridge-fight.scenario.json', import.meta.url),
  'utf8',
);

export function valueOf<T>(result: Result<T>) {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

export function errorOf<E>(result: { ok: true } | { ok: false; error: E }) {
  if (result.ok) throw new Error('The file was accepted.');
  return result.error;
}

export const scenarioText = (fields: object) =>
  JSON.stringify({ format: 'salvage-wars/scenario', version: 1, extends: 'basic', ...fields });

/** A deep copy, changed in place. */
export function changed<T>(value: T, change: (copy: any) => unknown): T {
  const copy = structuredClone(value);
  change(copy);
  return copy;
}

export const edited = (text: string, change: (data: any) => unknown) =>
  JSON.stringify(changed(JSON.parse(text), change), null, 1);

/** Plays on from any state, for `most` orders or to the end. A dead end or a refusal throws. */
export function playOn(start: GameState, most: number) {
  const entries: Entry[] = [];
  for (let state = start; activeSide(state) && entries.length < most;) {
    const view = viewFor(state, state.side);
    const orders = legalOrders(view).filter(({ type }) => type !== 'concede');
    if (orders.length === 0) throw new Error(`Dead end in the ${state.phase} phase of turn ${state.turn}.`);
    const order = eagerly(orders, view, randomAt(~start.seed, entries.length));
    const next = valueOf(act(state, order));
    entries.push({ order, events: next.events });
    state = next.state;
  }
  return entries;
}
