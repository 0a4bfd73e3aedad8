import { isRefusal } from '../../../core/result.ts';
import { checkOrder } from './act.ts';
import { weaponsOf } from './combat/arms.ts';
import { partsOf } from './combat/targets.ts';
import { brainsOf, programsOf } from './crew.ts';
import { enemiesOf, isNear, isTrooper, modelsOf } from './lookup.ts';
import { deadLimbsOf } from './movement/jettison.ts';
import { ramOrder } from './movement/ram.ts';
import { reachable } from './movement/reach.ts';
import type { Order } from './orders.ts';
import { attacksOf } from './preview.ts';
import { pieceOf } from './roster.ts';
import { placesFor, reservesOf } from './setup/deployment.ts';
import type { KnownState, Model } from './state.ts';

/** At most so many, spread evenly, with the last among them. */
const sample = <T>(items: readonly T[], most: number): T[] =>
  items.filter((_, n) => (items.length - 1 - n) % Math.ceil(items.length / most) === 0);

const squadsOf = (state: KnownState, models: readonly Model[]): string[] =>
  [...new Set(models.map(({ id }) => pieceOf(state, id).squad))].filter((squad) => squad !== null);

function movesOf(state: KnownState, own: Model): Order[] {
  const { id: model } = own;
  const destinations = reachable(state, model);
  const chosen = [...sample(destinations, 4), ...destinations.filter(({ boards }) => boards)];
  const rams =
    isTrooper(state, own) || destinations.length === 0 ? [] : sample(enemiesOf(state, own.side), 2);
  return [
    ...chosen.map(({ hex, path, jump, facings }): Order => {
      const facing = facings[path.length === 0 ? facings.length - 1 : 0];
      return jump ? { type: 'jump', model, hex } : { type: 'move', model, path, facing };
    }),
    ...rams.map(({ hex }) => ramOrder(state, model, hex)).filter((order) => !isRefusal(order)),
    ...weaponsOf(state, own)
      .filter(({ kind }) => kind === 'bomb')
      .flatMap(({ weapon }) =>
        sample(own.trail, 2).map((hex): Order => ({ type: 'bomb', model, weapon, hex })),
      ),
    { type: 'turnOver', model },
    ...deadLimbsOf(own).map((limb): Order => ({ type: 'jettison', model, limb })),
  ] as Order[];
}

function strikesOf(state: KnownState, own: Model): Order[] {
  const whole = sample(attacksOf(state, own.id), 6);
  const named = weaponsOf(state, own).filter(({ thrown, kind }) => thrown || kind === 'timeBomb');
  return whole.flatMap((order) => [
    order,
    ...sample(partsOf(state, order.target), 2).map((part) => ({ ...order, ...part })),
    ...named.map(({ weapon }) => ({ ...order, weapons: [weapon] })),
  ]);
}

function wordsOf(state: KnownState, own: Model): Order[] {
  const robots = state.models.filter(
    (other) => isNear(own, other, state.scenario.ruleset.battle.voice) && brainsOf(state, other).length > 0,
  );
  const action = { kind: 'charge', pick: 'nearest', target: 'any' } as const;
  return robots.flatMap((other): Order[] => {
    const pair = { model: own.id, robot: other.id };
    const lines = [...(programsOf(state, other)[0] ?? []).keys()];
    return [
      { type: 'instruct', ...pair, ...(!other.instruction && { action }) },
      { type: 'eraseLines', ...pair, brain: 0, lines },
      { type: 'addLine', ...pair, brain: 0, at: 0, line: { when: [], action } },
      { type: 'winOver', ...pair },
    ];
  });
}

function candidates(state: KnownState): Order[] {
  const models = modelsOf(state, state.side);
  const enemies = sample(enemiesOf(state, state.side), 3);
  const spoken = (model: Model): Order[] => [{ type: 'obey', model: model.id }, ...wordsOf(state, model)];
  switch (state.phase) {
    case 'choose':
      return (['first', 'north', 'south'] as const).map((take) => ({ type: 'choose', take }));
    case 'deploy': {
      const [next] = reservesOf(state);
      const refusal = next ? null : checkOrder(state, { type: 'endPhase' });
      // A scattered squad is mended by shifting any of its members.
      const ids = next
        ? [next.id]
        : refusal
          ? models.filter((each) => isTrooper(state, each)).map(({ id }) => id)
          : [];
      const places = (model: string): Order[] =>
        sample(placesFor(state, model), 8).map((hex) => ({ type: 'deploy', model, hex }));
      return [{ type: 'autoDeploy' }, ...ids.flatMap(places)];
    }
    case 'swap':
      return sample(models.slice(1), 3).map(({ id }) => ({
        type: 'swap',
        model: models[0]?.id ?? id,
        other: id,
      }));
    case 'move':
      return [
        ...models.flatMap((model) => [...movesOf(state, model), ...spoken(model)]),
        ...squadsOf(state, models).flatMap((squad) =>
          enemies.map(({ hex }): Order => ({ type: 'moveSquad', squad, hex })),
        ),
      ];
    case 'combat':
      return [
        ...models.flatMap((model) => [...strikesOf(state, model), ...spoken(model)]),
        ...squadsOf(state, models).flatMap((squad) =>
          enemies.map(({ id }): Order => ({ type: 'fireSquad', squad, target: id })),
        ),
      ];
    case 'over':
      return [];
  }
}

/** Orders that `act` accepts; a sample where the choice is open-ended. */
export const legalOrders = (state: KnownState): Order[] =>
  [...candidates(state), { type: 'endPhase' } as const, { type: 'concede' } as const].filter(
    (order) => !checkOrder(state, order),
  );
