import { enemyOf, seesSecretsOf } from '../../../core/sides.ts';
import { gridOf } from '../../../hex/grid.ts';
import { checkOrder } from './act.ts';
import { dodgers } from './combat/fire.ts';
import { opFireShots } from './combat/op-fire.ts';
import { unexecuted } from './execution.ts';
import { isOnMap, unitsOf } from './lookup.ts';
import { reachOf } from './movement/reach.ts';
import type { Order } from './orders.ts';
import type { Reserve, Unit } from './pieces.ts';
import { edgesAt } from './regions.ts';
import { ROUNDS } from './ruleset.ts';
import { deploymentHexes, minefieldsLeft, undeployed } from './setup/deployment.ts';
import { samplePurchases } from './setup/sample-purchases.ts';
import { activeSide } from './state.ts';
import type { View } from './view.ts';

/** At each enemy, with each round; mines go where an enemy stands, as a sample of all hexes in range. */
function fireOrders(view: View, { id: unit, side, weapons }: Unit): Order[] {
  const enemies = unitsOf(view, enemyOf(side));
  const hexes = [...new Set(enemies.map(({ hex }) => hex))];
  return weapons.flatMap(({ kind }, n): Order[] => {
    const shot = { type: 'fire', unit, weapon: n + 1 } as const;
    if (kind === 'launcher') return hexes.flatMap((hex) => ROUNDS.map((round) => ({ ...shot, hex, round })));
    return kind === 'gun'
      ? hexes.map((hex) => ({ ...shot, hex }))
      : enemies.map(({ id: target }) => ({ ...shot, target }));
  });
}

const executors = (view: View): (Unit | Reserve)[] =>
  unexecuted(view, view.side).filter(({ id }) => id === (view.executing ?? id));

function executionOrders(view: View, piece: Unit | Reserve): Order[] {
  const unit = piece.id;
  const always: Order[] = [
    { type: 'done', unit },
    { type: 'evade', unit },
  ];
  if (!isOnMap(piece)) return always;
  return [
    ...always,
    ...fireOrders(view, piece),
    ...edgesAt(view.scenario.map, piece.hex).map((edge): Order => ({ type: 'exit', unit, edge })),
  ];
}

/** None, each alone, and all together. */
const subsets = <T>(items: readonly T[]): T[][] => [
  [],
  ...items.map((item) => [item]),
  ...(items.length > 1 ? [[...items]] : []),
];

function deploymentOrders(view: View): Order[] {
  const next = undeployed(view).find((reserve) => deploymentHexes(view, reserve).length > 0);
  if (next) return deploymentHexes(view, next).map((hex) => ({ type: 'deploy', unit: next.id, hex }));
  const mines = minefieldsLeft(view) > 0 ? gridOf(view.scenario.map).cells : [];
  return [{ type: 'endDeployment' }, ...mines.map(({ hex }): Order => ({ type: 'layMine', hex }))];
}

function candidates(view: View): Order[] {
  switch (view.phase) {
    case 'purchase':
      return samplePurchases(view.scenario, view.side);
    case 'deploy':
      return deploymentOrders(view);
    case 'execute':
      return executors(view).flatMap((piece) => executionOrders(view, piece));
    case 'opFire':
      return subsets(opFireShots(view)).map((shots) => ({ type: 'opFire', shots }));
    case 'evade':
      return subsets(dodgers(view).map(({ id }) => id)).map((units) => ({ type: 'dodge', units }));
    case 'over':
      return [];
  }
}

function moveOrders(view: View): Order[] {
  if (view.phase !== 'execute') return [];
  return executors(view).flatMap((piece) =>
    reachOf(view, piece).map(({ path }): Order => ({ type: 'move', unit: piece.id, path })),
  );
}

/** Orders that `act` accepts; a sample where the choice is open-ended. A View without the active side's secrets has none. */
export function legalOrders(view: View): Order[] {
  const side = activeSide(view);
  if (!side || !seesSecretsOf(view.viewer, side)) return [];
  // Placings and moves come from the rules' own lists, and there are hundreds, so they are not checked again.
  return [
    ...candidates(view).filter((order) => order.type === 'deploy' || !checkOrder(view, order)),
    ...moveOrders(view),
    { type: 'concede' },
  ];
}
