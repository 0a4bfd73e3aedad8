import type { MapPick } from '../../../../../board/scene.ts';
import { best } from '../../../../../core/best.ts';
import { isRefusal, type Refusal } from '../../../../../core/result.ts';
import { enemyOf } from '../../../../../core/sides.ts';
import { quoted } from '../../../../../core/text.ts';
import { distance, type Hex } from '../../../../../hex/coords.ts';
import { MARK_COLOURS, refused, type Intent, type Marks } from '../../../../../ui/play/intent.ts';
import { weaponsOf } from '../../../rules/combat/arms.ts';
import { structureAt } from '../../../rules/field.ts';
import { enemiesOf, modelAt, nameOf } from '../../../rules/lookup.ts';
import type { Aim } from '../../../rules/orders.ts';
import { lineFrom } from '../../../rules/preview.ts';
import type { Model, View } from '../../../rules/state.ts';
import { fewOf, percent } from '../../table/phrases.ts';
import { give, giveRashly } from '../actions.ts';
import { arcHexes } from '../facing.ts';
import { briefOf, headlineOf, workingOf } from '../odds-text.ts';
import { bestOpening, dangerOf, isOpening, openingOf, openingsOf, type Opening } from '../openings.ts';
import type { Scope } from '../scope.ts';
import { waitingModels, type Unit } from '../units.ts';
import { inspect, looking, ringed, type Mode } from './mode.ts';

const { danger, path } = MARK_COLOURS;

/** A crosshair and the chance on each target. */
export const openingMarks = (openings: readonly Opening[]): Required<Omit<Marks, 'routes'>> => ({
  zones: [{ hexes: openings.map(({ hex }) => hex), colour: danger, pattern: 'crosshair' }],
  labels: openings.map(({ hex, odds }) => ({ hex, text: percent(odds.harm), colour: danger })),
});

export function makeAttack(scope: Scope, opening: Opening): void {
  const friends = dangerOf(scope.view, opening)?.caught.filter(({ side }) => side === scope.view.side) ?? [];
  if (friends.length === 0) give(scope, opening.order);
  else
    giveRashly(
      scope,
      opening.order,
      `The blast endangers your own ${fewOf(friends.map(({ id }) => nameOf(scope.view, id)))}.`,
    );
}

/** A finger's note is brief, since on a phone the whole working would cover the map. */
export function attackIntent(scope: Scope, opening: Opening, { pointer }: MapPick): Intent {
  const { view } = scope;
  const { order, odds, hex } = opening;
  const { area = [], caught = [] } = dangerOf(view, opening) ?? {};
  const { zones, labels } = openingMarks([opening]);
  const sources = [...new Set(odds.attacks.map(({ model }) => model.hex))].filter((from) => from !== hex);
  return {
    note: [
      `${headlineOf(view, opening)}.`,
      ...(pointer === 'touch' ? briefOf : workingOf)(view, opening),
    ].join('\n'),
    marks: {
      zones: [{ hexes: area, colour: danger, pattern: 'fill' }, ...zones],
      routes:
        order.type === 'bomb'
          ? []
          : sources.map((from) => ({ hexes: [from, hex], colour: danger, arrow: true })),
      labels: [
        ...labels,
        ...caught
          .filter(({ side }) => side === view.side)
          .map((each) => ({ hex: each.hex, text: 'danger', colour: danger })),
      ],
    },
    commits: true,
    run: () => makeAttack(scope, opening),
  };
}

/** An attack that is refused, with the hex that blocks its line or the arc that it lies outside. */
function noAttack(view: View, { leader, models }: Unit, hex: Hex, refusal: Refusal): Intent {
  if (refusal.code === 'arc')
    return {
      ...refused(refusal),
      marks: { zones: [{ hexes: arcHexes(view, leader), colour: path, pattern: 'outline' }] },
    };
  if (refusal.code !== 'sight') return refused(refusal);
  const lines = models
    .map((model) => ({ from: model.hex, ...lineFrom(view, model.id, hex) }))
    .filter(({ clear }) => !clear);
  const blockers = [...new Set(lines.flatMap(({ blockedBy }) => blockedBy))];
  return {
    ...refused(refusal),
    marks: {
      zones: [{ hexes: blockers, colour: path, pattern: 'fill' }],
      routes: lines.map(({ from }) => ({ hexes: [from, hex], colour: path, dashed: true })),
      labels: blockers.slice(0, 1).map((each) => ({ hex: each, text: 'blocks' })),
    },
  };
}

/** The enemy in a hex, or else its masonry. */
function aimAt(view: View, hex: Hex): Aim | null {
  const [model, structure] = [modelAt(view, hex), structureAt(view, hex)];
  // A building's counter stands for all of it, since its own walls may hide the counter's hex.
  if (model) return model.side === view.side ? null : { target: model.id };
  return structure && structure.side !== view.side ? { target: structure.id, hex } : null;
}

/** Why a unit has no enemy to attack. */
export function whyNoOpening({ view, selection }: Scope, unit: Unit): string {
  const nearest = best(enemiesOf(view, view.side), ({ hex }) => -distance(hex, unit.leader.hex));
  const tried = nearest && bestOpening(view, unit, { target: nearest.id }, selection.tactic);
  if (!tried || !isRefusal(tried)) return '';
  // A squad's refusal is that of one member, which says nothing of the rest.
  const hasAttacked = unit.isSquad && unit.models.some(({ used }) => used.length > 0);
  if (hasAttacked && unit.models.some(({ used, busy }) => used.length === 0 && !busy))
    return `The rest of ${unit.name} have no target.`;
  if (hasAttacked || tried.code === 'used' || tried.code === 'fired')
    return `${unit.name} has attacked in this turn.`;
  return ['range', 'arc', 'sight', 'not-next'].includes(tried.code)
    ? `${unit.name} has no enemy in reach.`
    : tried.reason;
}

/** The button beside “Use only” that is pressed, if one is. */
function onlyName({ view, selection: { tactic } }: Scope, { leader }: Unit): string | undefined {
  if (tactic?.kind === 'fight') return 'Close combat';
  return tactic?.kind === 'weapon'
    ? weaponsOf(view, leader).find(({ weapon }) => weapon === tactic.weapon)?.name
    : undefined;
}

function combatPrompt(scope: Scope, unit: Unit, hasTarget: boolean, next: string): string {
  const only = onlyName(scope, unit);
  if (only) {
    const lead = hasTarget ? `Pick a target for ${unit.name}.` : `${unit.name} can attack no enemy that way.`;
    return `${lead} Press ${quoted(only)} again to use any weapon.`;
  }
  if (!hasTarget) return `${whyNoOpening(scope, unit)} ${next}`;
  return unit.models.some(({ used }) => used.length > 0)
    ? `${unit.name} has weapons left. Pick another target.`
    : `Pick a target for ${unit.name}.`;
}

export function combatMode(scope: Scope): Mode {
  const { view, inHand, selection } = scope;
  const openings = inHand ? openingsOf(view, inHand, selection.tactic) : [];
  const waiting = openings.length > 0 ? [] : waitingModels(view);
  const next =
    waiting.length > 0
      ? 'Pick a ringed model to attack with, or end your turn.'
      : `No one ${inHand ? 'else ' : ''}that you command has a target: end your turn.`;
  const rings = { zones: [ringed(waiting)] };
  if (!inHand) return looking(scope, next, rings);
  return {
    prompt: combatPrompt(scope, inHand, openings.length > 0, next),
    marks: openings.length > 0 ? openingMarks(openings) : rings,
    intent(pick) {
      const aim = aimAt(view, pick.hex);
      if (!aim) return inspect(scope, pick);
      const opening = bestOpening(view, inHand, aim, selection.tactic);
      if (!isRefusal(opening)) return attackIntent(scope, opening, pick);
      const refusal = noAttack(view, inHand, pick.hex, opening);
      // With nothing to attack, a pick of an enemy can only be meant to look at it.
      return openings.length > 0 ? refusal : { ...refusal, ...inspect(scope, pick, refusal.note) };
    },
  };
}

export function bombMode(scope: Scope, model: Model, weapon: number): Mode {
  const { view } = scope;
  const hexes = [...new Set([...model.trail, model.hex])];
  const bombing = (hex: Hex): Opening | Refusal =>
    openingOf(view, { type: 'bomb', model: model.id, weapon, hex });
  const { zones, labels } = openingMarks(
    hexes
      .filter((hex) => modelAt(view, hex)?.side === enemyOf(model.side))
      .map(bombing)
      .filter(isOpening),
  );
  return {
    prompt: `Pick a dotted hex, which ${nameOf(view, model.id)} has flown over. Press “Drop” again to keep the bomb.`,
    marks: { zones: [{ hexes, colour: danger, pattern: 'dots' }, ...zones], labels },
    intent(pick) {
      const opening = bombing(pick.hex);
      return isRefusal(opening) ? refused(opening) : attackIntent(scope, opening, pick);
    },
  };
}
