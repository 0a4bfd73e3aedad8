import { count } from '../../../../../core/text.ts';
import type { Hex } from '../../../../../hex/coords.ts';
import { cellAt, gridOf } from '../../../../../hex/grid.ts';
import { giveOrders } from '../../../../../store/game/orders.ts';
import { checkOrder } from '../../../rules/act.ts';
import { findUnit, unitsOf } from '../../../rules/lookup.ts';
import type { Order } from '../../../rules/orders.ts';
import { EDGES, type UnitRef } from '../../../rules/pieces.ts';
import { chitHexes } from '../../../rules/setup/chits.ts';
import { bcpcHexes } from '../../../rules/setup/complexes.ts';
import { deploymentHexes, reserveOf } from '../../../rules/setup/deployment.ts';
import { edgeOf, isNearEdge } from '../../../rules/setup/edge.ts';
import { unitName } from '../../../rules/wording.ts';
import { groundText } from '../../table/phrases.ts';
import type { ActingScope } from '../scope.ts';
import { select } from '../selection.ts';
import { inspect, MARK_COLOURS, refused, type Intent, type Marks, type Mode } from './mode.ts';

/** Something to put on the map: where it may go, and the order that puts it there. */
export interface Placement {
  readonly what: string;
  readonly hexes: readonly Hex[];
  orderFor(hex: Hex): Order;
}

/** The BOPPER that the next pick deploys: the selected one, or else the oldest still waiting. */
export function recruitInHand({ own, selection }: ActingScope): UnitRef | undefined {
  const reserve = reserveOf(own, own.side);
  return [...reserve, ...unitsOf(own, own.side)].find(({ id }) => id === selection.units[0]) ?? reserve[0];
}

export function placementOf(scope: ActingScope): Placement | null {
  const { own } = scope;
  if (own.phase === 'chits') {
    return {
      what: `the grade ${own.drawn} chit`,
      hexes: chitHexes(own),
      orderFor: (hex) => ({ type: 'placeChit', hex }),
    };
  }
  if (own.phase === 'bcpc') {
    const hexes = bcpcHexes(own.scenario, edgeOf(own, own.side)).filter(
      (hex) => !checkOrder(own, { type: 'placeBcpc', hex }),
    );
    return { what: 'your BCPC', hexes, orderFor: (hex) => ({ type: 'placeBcpc', hex }) };
  }
  const unit = own.phase === 'deploy' ? recruitInHand(scope) : undefined;
  if (!unit) return null;
  return {
    what: unitName(unit),
    hexes: deploymentHexes(own, unit),
    orderFor: (hex) => ({ type: 'deploy', unit: unit.id, hex }),
  };
}

export function place(order: Order): void {
  void giveOrders([order]).then((done) => done && select());
}

function placing({ own }: ActingScope, placement: Placement, hex: Hex): Intent {
  const order = placement.orderFor(hex);
  const refusal = checkOrder(own, order);
  if (refusal) return refused(refusal);
  const marks: Marks = { zones: [{ hexes: [hex], colour: MARK_COLOURS.path, pattern: 'outline' }] };
  return {
    note: `Place ${placement.what} in ${groundText(own, hex)}.`,
    marks,
    commits: true,
    run: () => place(order),
  };
}

export const placeMode: Mode = {
  prompt(scope) {
    const { own } = scope;
    const placement = placementOf(scope);
    if (!placement) return 'All are placed. Pick one to shift it, or press End phase.';
    const left = own.phase === 'deploy' ? ` (${count(reserveOf(own, own.side).length, 'BOPPER')} to go)` : '';
    return `Place ${placement.what} in a highlighted hex${left}.`;
  },
  marks: (scope) => ({
    zones: [{ hexes: placementOf(scope)?.hexes ?? [], colour: MARK_COLOURS.legal, pattern: 'fill' }],
  }),
  intent(scope, pick) {
    const { own } = scope;
    const placement = placementOf(scope);
    const placed = own.phase === 'deploy' && pick.piece ? findUnit(own, pick.piece) : undefined;
    // While BOPPERs wait, a pick on a friend with room to spare stacks the next one there.
    const stacks = placement?.hexes.includes(pick.hex) && !findUnit(own, recruitInHand(scope)?.id ?? '');
    return !placement || (placed && !stacks) ? inspect(scope, pick) : placing(scope, placement, pick.hex);
  },
};

export const edgeMode: Mode = {
  prompt: () => 'You play first. Choose the north or the south edge.',
  marks: ({ own }) => ({
    zones: EDGES.map((edge) => ({
      hexes: gridOf(own.scenario.map)
        .cells.filter((cell) => isNearEdge(own.scenario, edge, cell))
        .map((cell) => cell.hex),
      colour: MARK_COLOURS.legal,
      pattern: 'fill',
    })),
  }),
  intent(scope, pick) {
    const { scenario } = scope.own;
    const edge = EDGES.find((each) => isNearEdge(scenario, each, cellAt(scenario.map, pick.hex)));
    if (!edge) return inspect(scope, pick);
    return { note: `Take the ${edge} edge.`, commits: true, run: () => place({ type: 'chooseEdge', edge }) };
  },
};
