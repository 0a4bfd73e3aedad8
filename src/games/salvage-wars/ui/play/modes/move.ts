import { SIDE_COLOURS } from '../../../../../art/palette.ts';
import type { MapPick } from '../../../../../board/scene.ts';
import { count } from '../../../../../core/text.ts';
import type { Hex } from '../../../../../hex/coords.ts';
import { notify, tellRefusal } from '../../../../../store/notices.ts';
import { MARK_COLOURS, pickedAmong, type Intent } from '../../../../../ui/play/intent.ts';
import { toggled } from '../../../../../ui/play/picking.ts';
import { findUnit, getUnit, unitsOf } from '../../../rules/lookup.ts';
import { reachOf, type Destination } from '../../../rules/movement/reach.ts';
import { routeTo } from '../../../rules/movement/route.ts';
import type { Unit } from '../../../rules/pieces.ts';
import { unitName } from '../../../rules/wording.ts';
import { groundText, hexText } from '../../table/phrases.ts';
import type { ActingScope, Scope } from '../scope.ts';
import { select } from '../selection.ts';
import { assaultMarks, planInHand } from './assault.ts';
import { inspect, selectedUnits, type Mode } from './mode.ts';
import { movePrompt } from './move-prompt.ts';
import { go, ordersAlong, ordersToward } from './moving.ts';

export const moversOf = (scope: Scope): Unit[] =>
  selectedUnits(scope).filter((unit) => unit.side === scope.view.side);

/** Selects a unit, or with `additive` adds one of the active side's to its group or takes it out. */
export function chooseUnit(scope: Scope, unit: Unit, additive: boolean): void {
  const grouping =
    (additive || scope.selection.adding) && scope.view.phase === 'move' && unit.side === scope.view.side;
  select(scope.session, {
    units: grouping
      ? toggled(
          moversOf(scope).map(({ id }) => id),
          unit.id,
        )
      : [unit.id],
  });
}

export function moveIntent(scope: ActingScope, unit: Unit, destination: Destination): Intent {
  const { hex, path, mp, halted, costs } = destination;
  return {
    note: `Move ${unitName(unit)} to ${groundText(scope.actingView, hex)}: ${count(mp, 'MP')}${halted ? ', which ends its move' : ''}.`,
    marks: {
      routes: [{ hexes: [unit.hex, ...path], colour: MARK_COLOURS.path, arrow: true }],
      labels: path.map((step, n) => ({ hex: step, text: String(costs[n] ?? 'free') })),
    },
    commits: true,
    run: () => void go(scope.session, ordersAlong(scope, unit, path)),
  };
}

export function groupIntent(scope: ActingScope, units: readonly Unit[], hex: Hex): Intent {
  const orders = ordersToward(scope, units, hex);
  const routes = orders.flatMap((order) =>
    order.type === 'move'
      ? [
          {
            hexes: [getUnit(scope.actingView, order.unit).hex, ...order.path],
            colour: MARK_COLOURS.path,
            arrow: true,
          },
        ]
      : [],
  );
  if (routes.length === 0) {
    const note = `None of these can get any nearer to ${hex} this turn.`;
    return { note, run: () => notify({ tone: 'refusal', text: note, rule: '7.1' }) };
  }
  return {
    note: `Send ${count(routes.length, 'unit')} toward ${hex}.`,
    marks: { routes },
    commits: true,
    run: () => void go(scope.session, orders),
  };
}

function loneIntent(scope: ActingScope, unit: Unit, pick: MapPick): Intent {
  const route = routeTo(scope.actingView, unit, pick.hex);
  if (route.ok) return moveIntent(scope, unit, route.value);
  if (scope.actingView.units.some(({ hex }) => hex === pick.hex)) {
    return { ...inspect(scope, pick), ...(pick.hex !== unit.hex && { note: route.error.message }) };
  }
  return {
    note: route.error.message,
    run() {
      const orders = ordersToward(scope, [unit], pick.hex);
      tellRefusal(
        route.error,
        orders.length > 0 ? { label: 'Head that way', run: () => void go(scope.session, orders) } : undefined,
      );
    },
  };
}

/** Picking a friend selects it. If the last unit could have joined it, the panel offers that instead. */
function friendIntent(scope: ActingScope, friend: Unit, pick: MapPick): Intent {
  const [mover, ...others] = moversOf(scope);
  if (pick.additive || scope.selection.adding) {
    return { note: hexText(scope.view, pick.hex), run: () => chooseUnit(scope, friend, true) };
  }
  if (mover?.id === friend.id && others.length === 0)
    return { note: hexText(scope.view, pick.hex), run: () => select(scope.session) };
  const path =
    mover && others.length === 0
      ? reachOf(scope.actingView, mover).find(({ hex }) => hex === pick.hex)?.path
      : undefined;
  if (!mover || !path)
    return { note: hexText(scope.view, pick.hex), run: () => select(scope.session, { units: [friend.id] }) };
  const label = `Move ${unitName(mover)} here instead`;
  return {
    note: `Select ${unitName(friend)}. To stack with it, pick the hex beside its counter.`,
    run: () =>
      select(scope.session, {
        units: [friend.id],
        offer: { label, orders: ordersAlong(scope, mover, path) },
      }),
  };
}

export const moveMode: Mode = {
  prompt: (scope) => movePrompt(scope, moversOf(scope)),
  marks(scope) {
    const plan = planInHand(scope);
    if (plan) return assaultMarks(scope.view, plan);
    const hexes = new Set(
      moversOf(scope).flatMap((unit) => reachOf(scope.actingView, unit).map(({ hex }) => hex)),
    );
    return { zones: [{ hexes: [...hexes], colour: SIDE_COLOURS[scope.actingView.side], pattern: 'fill' }] };
  },
  intent(scope, pick) {
    const { actingView, selection } = scope;
    const [mover, ...others] = moversOf(scope);
    const under = pick.piece ? findUnit(actingView, pick.piece) : undefined;
    const selecting = !mover || pick.additive || selection.adding || under?.side === actingView.side;
    const friend = selecting ? pickedAmong(unitsOf(actingView, actingView.side), pick, mover?.id) : undefined;
    if (friend && (!under || under === friend)) return friendIntent(scope, friend, pick);
    if (!mover) return inspect(scope, pick);
    return others.length > 0
      ? groupIntent(scope, [mover, ...others], pick.hex)
      : loneIntent(scope, mover, pick);
  },
};
