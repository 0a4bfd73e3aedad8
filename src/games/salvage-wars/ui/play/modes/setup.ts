import { count } from '../../../../../core/text.ts';
import type { Hex } from '../../../../../hex/coords.ts';
import { MARK_COLOURS, refused, type Intent, type Marks } from '../../../../../ui/play/intent.ts';
import { checkOrder } from '../../../rules/act.ts';
import { findUnit, unitsOf } from '../../../rules/lookup.ts';
import { EDGES, type UnitRef } from '../../../rules/pieces.ts';
import { reserveOf } from '../../../rules/setup/deployment.ts';
import { edgeHexes } from '../../../rules/setup/edge.ts';
import { placementOf, type Placement } from '../../../rules/setup/placement.ts';
import { unitName } from '../../../rules/wording.ts';
import { groundText } from '../../table/phrases.ts';
import type { ActingScope } from '../scope.ts';
import { giveAndDeselect } from '../selection.ts';
import { inspect, type Mode } from './mode.ts';

/** The BOPPER that the next pick deploys: the selected one, or else the oldest still waiting. */
export function recruitInHand({ actingView, selection }: ActingScope): UnitRef | undefined {
  const reserve = reserveOf(actingView, actingView.side);
  return (
    [...reserve, ...unitsOf(actingView, actingView.side)].find(({ id }) => id === selection.units[0]) ??
    reserve[0]
  );
}

/** What the next pick places, with its name. */
type InHand = Placement & { readonly what: string };

export function placementInHand(scope: ActingScope): InHand | null {
  const { actingView } = scope;
  const unit = actingView.phase === 'deploy' ? recruitInHand(scope) : undefined;
  const placement = placementOf(actingView, unit);
  const what = unit
    ? unitName(unit)
    : actingView.phase === 'chits'
      ? `the grade ${actingView.drawn} chit`
      : 'your BCPC';
  return placement && { ...placement, what };
}

function placing({ session, actingView }: ActingScope, placement: InHand, hex: Hex): Intent {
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
    const placement = placementInHand(scope);
    if (!placement) return 'All are placed. Pick one to shift it, or press End phase.';
    const left =
      actingView.phase === 'deploy'
        ? ` (${count(reserveOf(actingView, actingView.side).length, 'BOPPER')} to go)`
        : '';
    return `Place ${placement.what} in a highlighted hex${left}.`;
  },
  marks: (scope) => ({
    zones: [{ hexes: placementInHand(scope)?.hexes ?? [], colour: MARK_COLOURS.legal, pattern: 'fill' }],
  }),
  intent(scope, pick) {
    const { actingView } = scope;
    const placement = placementInHand(scope);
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
      hexes: edgeHexes(actingView.scenario, edge),
      colour: MARK_COLOURS.legal,
      pattern: 'fill',
    })),
  }),
  intent(scope, pick) {
    const { scenario } = scope.actingView;
    const edge = EDGES.find((each) => edgeHexes(scenario, each).includes(pick.hex));
    if (!edge) return inspect(scope, pick);
    return {
      note: `Take the ${edge} edge.`,
      commits: true,
      run: () => giveAndDeselect(scope.session, [{ type: 'chooseEdge', edge }]),
    };
  },
};
