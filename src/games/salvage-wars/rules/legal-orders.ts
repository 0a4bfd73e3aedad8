import { enemyOf } from '../../../core/sides.ts';
import { checkOrder } from './act.ts';
import { attackersOf, enemyPieces } from './combat/attack.ts';
import { mostPayable } from './factory/costs.ts';
import { jobRequests, mostToOpen } from './factory/jobs.ts';
import { complexesOf, unitsOf } from './lookup.ts';
import { reachOf } from './movement/reach.ts';
import { salvageOptions } from './movement/salvage.ts';
import type { Order } from './orders.ts';
import { EDGES, PROGRAMMED_TYPES, UNIT_TYPES, type Complex } from './pieces.ts';
import { deploymentHexes, reserveOf } from './setup/deployment.ts';
import { placementOf } from './setup/placement.ts';
import { samplePurchases } from './setup/sample-purchases.ts';
import type { View } from './view.ts';

/** The least and the most, as a sample of all amounts between. */
const amounts = (most: number): number[] =>
  [...new Set([most, 1])].filter((amount) => amount >= 1 && amount <= most);

function jobOrders(view: View, complex: Complex): Order[] {
  const { id } = complex;
  return [
    ...jobRequests(view, complex).flatMap((job) =>
      amounts(mostToOpen(view, complex, job)).map((bp): Order => ({ type: 'openJob', complex: id, job, bp })),
    ),
    ...complex.jobs.flatMap((job): Order[] => [
      ...amounts(mostPayable(view.scenario.ruleset, complex, job)).map((bp): Order => ({
        type: 'payJob',
        complex: id,
        job: job.id,
        bp,
      })),
      { type: 'cancelJob', complex: id, job: job.id },
    ]),
  ];
}

function programOrders(view: View): Order[] {
  const { side, programs, revealed } = view;
  return PROGRAMMED_TYPES.flatMap((unitType) =>
    UNIT_TYPES.filter((target) => target !== programs[side][unitType] || revealed[side][unitType]).map(
      (target): Order => ({ type: 'reprogram', unitType, target }),
    ),
  );
}

/** For each target: missiles, each complex, each BOPPER alone, and all of them together. */
function attackOrders(view: View): Order[] {
  const complexes = complexesOf(view, view.side).map(({ id }) => id);
  return enemyPieces(view).flatMap((piece) => {
    const target = piece.id;
    const boppers = attackersOf(view, piece).map(({ id }) => id);
    const groups = [
      ...(boppers.length > 1 ? [boppers] : []),
      ...[...boppers, ...complexes].map((id) => [id]),
    ];
    return [
      ...complexes.map((complex): Order => ({ type: 'launch', complex, target })),
      ...groups.map((attackers): Order => ({ type: 'attack', attackers, target })),
    ];
  });
}

function candidates(view: View): Order[] {
  const { side } = view;
  switch (view.phase) {
    case 'edge':
      return EDGES.map((edge) => ({ type: 'chooseEdge', edge }));
    case 'purchase':
      return samplePurchases(view);
    case 'chits':
    case 'bcpc':
    case 'deploy': {
      const waiting = view.phase === 'deploy' ? reserveOf(view, side) : [];
      const next = waiting.find((unit) => deploymentHexes(view, unit).length > 0);
      const placement = placementOf(view, next);
      return placement ? placement.hexes.map(placement.orderFor) : [];
    }
    case 'control':
      return unitsOf(view, side).map(({ id }) => ({ type: 'scrap', unit: id }));
    case 'factory':
      return [
        ...complexesOf(view, side).flatMap((complex) => jobOrders(view, complex)),
        ...programOrders(view),
      ];
    case 'move':
      return unitsOf(view, side).flatMap((unit) => salvageOptions(view, unit));
    case 'attack':
      return attackOrders(view);
    case 'over':
      return [];
  }
}

function moveOrders(view: View): Order[] {
  if (view.phase !== 'move') return [];
  return unitsOf(view, view.side).flatMap((unit) =>
    reachOf(view, unit).map(({ path }): Order => ({ type: 'move', unit: unit.id, path })),
  );
}

/** Orders that `act` accepts; a sample where the choice is open-ended. The waiting side has none. */
export function legalOrders(view: View): Order[] {
  if (view.phase === 'over' || view.viewer === enemyOf(view.side)) return [];
  const others: Order[] = [{ type: 'endPhase' }, ...candidates(view)];
  return [...others.filter((order) => !checkOrder(view, order)), ...moveOrders(view), { type: 'concede' }];
}
