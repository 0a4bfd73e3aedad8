import { expect, test } from 'vitest';
import { PLAIN_SCENARIO } from '../../../../src/games/brikwars/content/scenarios.ts';
import { drawTable } from '../../../../src/games/brikwars/content/table-drawing.ts';
import { FORMATS } from '../../../../src/games/brikwars/files/formats.ts';
import { BRIKWARS_RULES as rules } from '../../../../src/games/brikwars/rules/contract.ts';
import { diceIn } from '../../../../src/games/brikwars/rules/events.ts';
import { groundAt } from '../../../../src/games/brikwars/rules/field.ts';
import { findModel, findStructure, isTrooper } from '../../../../src/games/brikwars/rules/lookup.ts';
import { distance } from '../../../../src/hex/coords.ts';
import { chanceFrom, randomArmy } from './random-army.ts';

/** Small and crowded, so that every kind of thing soon meets every other. */
const { map, scenery } = drawTable('crowd', 'Crowd', [
  '. . . . . . . . . . . .',
  '. . . . . . . . . . . w',
  '~ ~ . . . . . . . . . .',
  '~ . . . . . . . . r . .',
  '^ ^ . . - - . . . . S S',
  '^ ^ w . . . . . # . . .',
]);
const [top] = map.elevation['1'];
const cliffs = map.terrain.canal.filter((hex) => distance(hex, top) === 1).map((hex) => [hex, top] as const);
const table = { map: { ...map, cliffs }, scenery };

function whyUnsound(state): string | null {
  const standing = state.models.filter(({ aboard }) => aboard === null);
  if (new Set(standing.map(({ hex }) => hex)).size < standing.length) return 'two models share a hex';
  for (const model of state.models) {
    const { id, hex, aboard, foes } = model;
    const ground = groundAt(state, hex);
    if (aboard !== null && findModel(state, aboard)?.hex !== hex) return `${id} has lost its carrier`;
    if (foes.some((foe) => !findModel(state, foe)?.foes.includes(id))) return `${id} is locked with no one`;
    if (!findStructure(state, id) && (ground === 'wall' || (ground === 'room' && !isTrooper(state, model))))
      return `${id} is in masonry`;
  }
  return null;
}

const SEEDS = Array.from({ length: Number(process.env.BATTLES ?? 12) }, (_, n) => n + 1);

test.each(SEEDS)('random battle %i between random legal armies ends, and its file rebuilds it', (seed) => {
  const armies = { rust: randomArmy(seed), cobalt: randomArmy(-seed) };
  const scenario = { ...PLAIN_SCENARIO, ...table, armies, depth: 4, lastTurn: 5 };
  expect(FORMATS.scenario.problems(scenario).filter(({ severity }) => severity === 'error')).toEqual([]);
  const { pick, below } = chanceFrom(seed + 1000);
  const [state, rebuilt] = [rules.initialState(scenario, seed), rules.initialState(scenario, seed)];
  const replay = (events) => {
    for (const event of events) {
      const read = FORMATS.event(JSON.parse(JSON.stringify(event)));
      const unfit = FORMATS.whyUnfit(rebuilt, read);
      if (unfit) throw new Error(`${JSON.stringify(event)}: ${unfit}`);
      rules.apply(rebuilt, read);
    }
  };
  const opening = rules.openingEvents(scenario, seed);
  for (const event of opening) rules.apply(state, event);
  replay(opening);
  while (!state.outcome) {
    const orders = rules
      .legalOrders(rules.viewFor(state, state.side))
      .filter(({ type }) => type !== 'concede');
    // The kind is drawn first, or the many moves would crowd out all else.
    const kinds = [...new Set(orders.map(({ type }) => type))];
    const kind = pick(kinds.filter((type) => type !== 'endPhase' || kinds.length === 1 || below(3) === 0));
    const order = pick(orders.filter(({ type }) => type === kind));
    const { value: events } = rules.act(state, FORMATS.order(order));
    if (events.some((event) => diceIn(event) > 0)) expect(rules.undoBarrier(events)).not.toBeNull();
    expect(whyUnsound(state), JSON.stringify(order)).toBeNull();
    replay(events);
  }
  expect(rebuilt).toEqual(state);
});
