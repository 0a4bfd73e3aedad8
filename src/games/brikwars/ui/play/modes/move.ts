import { best } from '../../../../../core/best.ts';
import { isRefusal, refuse, type Refusal } from '../../../../../core/result.ts';
import { DIRECTIONS, directionTo, distance, type Hex } from '../../../../../hex/coords.ts';
import { tellRefusal } from '../../../../../store/notices.ts';
import { MARK_COLOURS, refused, type Intent } from '../../../../../ui/play/intent.ts';
import { checkOrder } from '../../../rules/act.ts';
import { oddsOf } from '../../../rules/combat/aim.ts';
import { weaponsOf } from '../../../rules/combat/arms.ts';
import { replyOf } from '../../../rules/combat/close.ts';
import { getModel, modelAt, nameOf } from '../../../rules/lookup.ts';
import { isAirborne } from '../../../rules/movement/gaits.ts';
import { landingsOf } from '../../../rules/movement/jump.ts';
import { moveOrder, reachable, type Destination } from '../../../rules/movement/reach.ts';
import { isRunaway, whyNoMove } from '../../../rules/movement/readiness.ts';
import { squadMoves } from '../../../rules/movement/squads.ts';
import type { Order } from '../../../rules/orders.ts';
import { supposing } from '../../../rules/preview.ts';
import type { KnownState, View } from '../../../rules/state.ts';
import { FACING_NAMES, fewOf, groundText, nearestEnemyText, percent } from '../../table/phrases.ts';
import { give } from '../actions.ts';
import { arcHexes, handiestFacing, hasFacing } from '../facing.ts';
import { openingsOf } from '../openings.ts';
import type { Scope } from '../scope.ts';
import { unitOf, waitingModels, whyUnitStays, type Unit } from '../units.ts';
import { openingMarks } from './attack.ts';
import { inspect, looking, ringed, type Mode } from './mode.ts';

const { path: ink, danger } = MARK_COLOURS;

interface Step {
  readonly model: string;
  /** Without the hex that it starts in. */
  readonly path: readonly Hex[];
  readonly facing?: number;
}

/** Shows the paths, and what the unit could attack from their ends. */
function stepsIntent(scope: Scope, unit: Unit, order: Order, steps: readonly Step[], deed: string): Intent {
  const { view } = scope;
  const after = steps.reduce<KnownState>(
    (state, { model, path, facing }) => supposing(state, model, path.at(-1), facing),
    view,
  );
  const leader = getModel(after, unit.leader.id);

  const openings = openingsOf(after, unitOf(after, leader, !unit.isSquad));
  const { zones, labels } = openingMarks(openings);
  const targets = openings.map(
    ({ hex, odds }) => `${nameOf(view, odds.attacks[0]?.target.target ?? hex)} (${percent(odds.harm)})`,
  );
  const parting = unit.isSquad
    ? []
    : unit.leader.foes.flatMap((foe) => replyOf(view, foe, leader.id, 'parting') ?? []);
  const carriers = new Set(steps.flatMap(({ model }) => getModel(view, model).aboard ?? []));
  const sentences = [
    deed,
    ...[...carriers]
      .filter((id) => !getModel(view, id).moved)
      .map((id) => `Getting out costs ${nameOf(view, id)} its move.`),
    ...parting.map(
      (blow) =>
        `Breaking off gives ${nameOf(view, blow.model.id)} a free blow: ${percent(oddsOf(blow).harm)} to kill.`,
    ),
    unit.isSquad && unit.models.some(({ foes }) => foes.length > 0) && 'Those in close combat stay.',
    targets.length > 0
      ? `From there it can attack ${fewOf(targets)}.`
      : `It will have no target: ${nearestEnemyText(after, leader)}.`,
  ];
  return {
    note: sentences.filter(Boolean).join(' '),
    marks: {
      zones: [
        { hexes: unit.isSquad ? [] : arcHexes(after, leader), colour: danger, pattern: 'outline' },
        { hexes: steps.flatMap(({ path }) => path.slice(-1)), colour: ink, pattern: 'outline' },
        ...zones,
      ],
      routes: steps.map(({ model, path }) => ({
        hexes: [getModel(view, model).hex, ...path],
        colour: ink,
        arrow: true,
        dashed: order.type === 'jump',
      })),
      labels,
    },
    commits: true,
    run: () => give(scope, order),
  };
}

function squadIntent(scope: Scope, unit: Unit, hex: Hex): Intent {
  const { view } = scope;
  const order = { type: 'moveSquad', squad: unit.id, hex } as const;
  const refusal = checkOrder(view, order);
  if (refusal) return refused(refusal);
  const steps = squadMoves(view, unit.id, hex);
  const arrives = steps.some(({ path }) => path.at(-1) === hex);
  const deed = `${unit.name} moves ${arrives ? 'to' : 'toward'} ${groundText(view, hex)}.`;
  return stepsIntent(scope, unit, order, steps, deed);
}

function modelIntent(scope: Scope, unit: Unit, end: Destination, jumps = false): Intent {
  const { view } = scope;
  const { leader } = unit;
  const { hex } = end;
  const facing = hasFacing(view, leader.id) ? handiestFacing(view, leader, end) : undefined;
  const order = jumps
    ? ({ type: 'jump', model: leader.id, hex, facing } as const)
    : moveOrder(view, leader.id, hex, facing);
  if (isRefusal(order)) return refused(order);
  const path = order.type === 'move' ? order.path : [hex];
  const verb = order.type === 'jump' ? 'Jump' : isAirborne(view, leader) ? 'Fly' : 'Move';
  const way = facing === undefined ? '' : `, facing ${FACING_NAMES[facing]}`;
  const deed = `${verb} ${end.cost}″ to ${groundText(view, hex)}${way}.`;
  return stepsIntent(scope, unit, order, [{ model: leader.id, path, facing }], deed);
}

/** A hex out of reach: why, and an offer to head that way. */
function farIntent(scope: Scope, unit: Unit, ends: readonly Destination[], hex: Hex): Intent {
  const order = moveOrder(scope.view, unit.leader.id, hex);
  const refusal = isRefusal(order) ? order : refuse('far', '5.2', 'It cannot stop there.');
  const nearest = best(
    ends.filter(({ boards }) => !boards),
    (end) => -distance(end.hex, hex),
  );
  const onward = nearest && nearest.path.length > 0 ? modelIntent(scope, unit, nearest) : null;
  // The notice may outlast the position that it was made for.
  function run(): void {
    if (scope.session.snapshot.latest === scope.snapshot.latest) onward?.run();
  }
  return {
    note: refusal.message,
    marks: { routes: onward?.marks?.routes?.map((route) => ({ ...route, dashed: true, arrow: false })) },
    run: () => tellRefusal(refusal, onward ? { label: 'Head that way', run } : undefined),
  };
}

/** Where any of a unit can end its move. */
export function endsFor(view: View, { models, isSquad }: Unit): Destination[] {
  const free = models.filter(({ foes }) => !isSquad || foes.length === 0);
  return [...new Map(free.flatMap(({ id }) => reachable(view, id)).map((end) => [end.hex, end])).values()];
}

export function jumpMode(scope: Scope, unit: Unit): Mode {
  const { view } = scope;
  const { leader } = unit;
  return {
    prompt: `Pick where ${unit.name} lands. Press “Jump” again to walk instead.`,
    marks: { zones: [{ hexes: landingsOf(view, leader), colour: MARK_COLOURS.legal, pattern: 'dots' }] },
    intent({ hex }) {
      const refusal = checkOrder(view, { type: 'jump', model: leader.id, hex });
      if (refusal) return refused(refusal);
      const facings = [directionTo(leader.hex, hex), ...DIRECTIONS.keys()];
      return modelIntent(
        scope,
        unit,
        { hex, path: [hex], cost: distance(leader.hex, hex), facings, jump: true, boards: null },
        true,
      );
    },
  };
}

/** What there is to say of a unit that cannot move. */
function afterthought(view: View, { leader, name }: Unit, { code, reason }: Refusal): string {
  if (code === 'brain' && leader.obeying.some(({ phase }) => phase === 'move'))
    return `${name} has obeyed its Brain for this phase.`;
  if (code !== 'moved') return reason;
  const mayBomb = weaponsOf(view, leader).some(
    ({ weapon }) => !checkOrder(view, { type: 'bomb', model: leader.id, weapon, hex: leader.hex }),
  );
  return mayBomb ? `${name} can drop a bomb now, from its card.` : '';
}

function movePrompt(view: View, { leader, name, isSquad }: Unit): string {
  if (isRunaway(view, leader)) return `${name} has no steering. Point it with the arrows on its card.`;
  if (leader.foes.length > 0 && !whyNoMove(view, leader))
    return isSquad
      ? `${nameOf(view, leader.id)} stays in close combat when ${name} moves. Pick it again to break off.`
      : `${name} is in close combat. Pick a hex to break off, or leave it to fight.`;
  return `Pick a hex for ${name}${leader.aboard ? ' to get out to' : ''}${isSquad ? ': each trooper gets as near as it can' : ''}.`;
}

export function moveMode(scope: Scope): Mode {
  const { view, inHand } = scope;
  const stays = inHand && whyUnitStays(view, inHand);
  if (!inHand || stays) {
    const waiting = waitingModels(view);
    const next =
      waiting.length > 0
        ? 'Pick a ringed model to move, or end your movement.'
        : 'End your movement, and then attack.';
    return looking(scope, `${inHand && stays ? afterthought(view, inHand, stays) : ''} ${next}`.trim(), {
      zones: [ringed(waiting)],
    });
  }
  const ends = endsFor(view, inHand);
  const hexes = (jump: boolean): Hex[] => ends.filter((end) => end.jump === jump).map(({ hex }) => hex);
  const colour = MARK_COLOURS.legal;
  return {
    prompt: movePrompt(view, inHand),
    marks: {
      zones: [
        { hexes: [...hexes(false), ...inHand.models.map(({ hex }) => hex)], colour, pattern: 'fill' },
        { hexes: hexes(true), colour, pattern: 'dots' },
      ],
    },
    intent(pick) {
      const { hex } = pick;
      const end = ends.find((each) => each.hex === hex);
      if (modelAt(view, hex))
        return inspect(scope, pick, end?.boards ? 'To board it, press “Board” in the panel.' : '');
      if (inHand.isSquad) return squadIntent(scope, inHand, hex);
      return end ? modelIntent(scope, inHand, end) : farIntent(scope, inHand, ends, hex);
    },
  };
}
