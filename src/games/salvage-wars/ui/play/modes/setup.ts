import { count } from '../../../../../core/text.ts';
import type { Hex } from '../../../../../hex/coords.ts';
import { cellAt, gridOf } from '../../../../../hex/grid.ts';
import { MARK_COLOURS, refused, type Intent, type Marks } from '../../../../../ui/play/intent.ts';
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
import { giveAndDeselect } from '../selection.ts';
import { inspect, type Mode } from './mode.ts';

/** Something to put on the map: where it may go, and the order that puts it there. */
export interface Placement {
  readonly what: string;
  readonly hexes: readonly Hex[];
  orderFor(hex: Hex): Order;
}

/** The BOPPER that the next pick deploys: the selected one, or else the oldest still waiting. */
export function recruitInHand({ actingView, selection }: ActingScope): UnitRef | undefined {
  const reserve = reserveOf(actingView, actingView.side);
  return (
    [...reserve, ...unitsOf(actingView, actingView.side)].find(({ id }) => id === selection.units[0]) ??
    reserve[0]
  );
}

export function placementOf(scope: ActingScope): Placement | null {
  const { actingView } = scope;
  if (actingView.phase === 'chits') {
    return {
      what: `the grade ${actingView.drawn} chit`,
      hexes: chitHexes(actingView),
      orderFor: (hex) => ({ type: 'placeChit', hex }),
    };
  }
  if (actingView.phase === 'bcpc') {
    const hexes = bcpcHexes(actingView.scenario, edgeOf(actingView, actingView.side)).filter(
      (hex) => !checkOrder(actingView, { type: 'placeBcpc', hex }),
    );
    return { what: 'your BCPC', hexes, orderFor: (hex) => ({ type: 'placeBcpc', hex }) };
  }
  const unit = actingView.phase === 'deploy' ? recruitInHand(scope) : undefined;
  if (!unit) return null;
  return {
    what: unitName(unit),
    hexes: deploymentHexes(actingView, unit),
    orderFor: (hex) => ({ type: 'deploy', unit: unit.id, hex }),
  };
}

function placing({ session, actingView }: ActingScope, placement: Placement, hex: Hex): Intent {
  const order = placement.orderFor(hex);
  const refusal = checkOrder(actingView, order);
  if (refusal) return refused(refusal);
  const marks: Marks = { zones: [{ hexes: [hex], colour: MARK_COLOURS.path, pattern: 'outline' }] };
  return {
    note: `Place ${placement.what} in ${groundText(actingView, hex)}.`,
    marks,
    commits: true,
    run: () => giveAndDeselect(session, [order]),
  };
}

export const placeMode: Mode = {
  prompt(scope) {
    const { actingView } = scope;
    const placement = placementOf(scope);
    if (!placement) return 'All are placed. Pick one to shift it, or press End phase.';
    const left =
      actingView.phase === 'deploy'
        ? ` (${count(reserveOf(actingView, actingView.side).length, 'BOPPER')} to go)`
        : '';
    return `Place ${placement.what} in a highlighted hex${left}.`;
  },
  marks: (scope) => ({
    zones: [{ hexes: placementOf(scope)?.hexes ?? [], colour: MARK_COLOURS.legal, pattern: 'fill' }],
  }),
  intent(scope, pick) {
    const { actingView } = scope;
    const placement = placementOf(scope);
    const placed = actingView.phase === 'deploy' && pick.piece ? findUnit(actingView, pick.piece) : undefined;
    // While BOPPERs wait, a pick on a friend with room to spare stacks the next one there.
    const stacks =
      placement?.hexes.includes(pick.hex) && !findUnit(actingView, recruitInHand(scope)?.id ?? '');
    return !placement || (placed && !stacks) ? inspect(scope, pick) : placing(scope, placement, pick.hex);
  },
};

export const edgeMode: Mode = {
  prompt: () => 'You play first. Choose the north or the south edge.',
  marks: ({ actingView }) => ({
    zones: EDGES.map((edge) => ({
      hexes: gridOf(actingView.scenario.map)
        .cells.filter((cell) => isNearEdge(actingView.scenario, edge, cell))
        .map((cell) => cell.hex),
      colour: MARK_COLOURS.legal,
      pattern: 'fill',
    })),
  }),
  intent(scope, pick) {
    const { scenario } = scope.actingView;
    const edge = EDGES.find((each) => isNearEdge(scenario, each, cellAt(scenario.map, pick.hex)));
    if (!edge) return inspect(scope, pick);
    return {
      note: `Take the ${edge} edge.`,
      commits: true,
      run: () => giveAndDeselect(scope.session, [{ type: 'chooseEdge', edge }]),
    };
  },
};
