import { SIDE_COLOURS } from '../../../../../art/palette.ts';
import type { Zone } from '../../../../../board/scene.ts';
import { SIDES } from '../../../../../core/sides.ts';
import type { Hex } from '../../../../../hex/coords.ts';
import { MARK_COLOURS, type Intent } from '../../../../../ui/play/intent.ts';
import { checkOrder } from '../../../rules/act.ts';
import { modelAt, nameOf } from '../../../rules/lookup.ts';
import type { Piece } from '../../../rules/roster.ts';
import { placesFor, reservesOf } from '../../../rules/setup/deployment.ts';
import { footprintOf, zoneOf } from '../../../rules/setup/zones.ts';
import { groundText } from '../../table/phrases.ts';
import { recruitOf, type Scope } from '../scope.ts';
import { inspect, looking, ordering, ringed, type Mode } from './mode.ts';

export function placingIntent(scope: Scope, { id, design, side }: Piece, hex: Hex): Intent {
  const { view } = scope;
  const carrier = modelAt(view, hex);
  const where = carrier ? `aboard ${nameOf(view, carrier.id)}` : `in ${groundText(view, hex)}`;
  const { rooms = [hex], walls = [] } =
    design.kind === 'building' ? footprintOf(view, id, side, design, hex) : {};
  return ordering(scope, { type: 'deploy', model: id, hex }, `Set up ${nameOf(view, id)} ${where}.`, {
    zones: [{ hexes: [...rooms, ...walls], colour: MARK_COLOURS.path, pattern: 'outline' }],
  });
}

export function deployMode(scope: Scope): Mode {
  const { view } = scope;
  const recruit = recruitOf(scope);
  if (!recruit)
    return looking(
      scope,
      checkOrder(view, { type: 'endPhase' })?.reason ?? 'Pick a model to shift it, or end your set-up.',
    );
  const places = placesFor(view, recruit.id);
  return {
    prompt: `Pick a green hex for ${nameOf(view, recruit.id)}${reservesOf(view).length > 0 ? ', or press “Do it for me”' : ''}.`,
    marks: { zones: [{ hexes: places, colour: MARK_COLOURS.legal, pattern: 'fill' }] },
    intent(pick) {
      const there = modelAt(view, pick.hex);
      const isTaken = there && (there.id === recruit.id || !places.includes(pick.hex));
      return isTaken ? inspect(scope, pick) : placingIntent(scope, recruit, pick.hex);
    },
  };
}

export function swapMode(scope: Scope): Mode {
  const { view, model } = scope;
  if (model?.side !== view.side)
    return looking(
      scope,
      'You set up first, so two of your models may change places. Pick one, or start the battle.',
    );
  const name = nameOf(view, model.id);
  const partners = view.models.filter(
    ({ id }) => !checkOrder(view, { type: 'swap', model: model.id, other: id }),
  );
  if (partners.length === 0)
    return looking(scope, `${name} can change places with no one. Pick another model, or start the battle.`);
  return {
    prompt: `Pick a ringed model to change places with ${name}, or start the battle.`,
    marks: { zones: [ringed(partners)] },
    intent(pick) {
      const other = modelAt(view, pick.hex);
      if (other?.side !== view.side || other === model) return inspect(scope, pick);
      const note = `Swap ${name} and ${nameOf(view, other.id)}, and start the battle.`;
      return ordering(scope, { type: 'swap', model: model.id, other: other.id }, note);
    },
  };
}

export function chooseMode(scope: Scope): Mode {
  const { view } = scope;
  const zones = SIDES.map((side): Zone => ({
    hexes: zoneOf(view, side).map(({ hex }) => hex),
    colour: SIDE_COLOURS[side],
    pattern: 'fill',
  }));
  return looking(scope, 'You won the opening roll. Take the first turn, or the edge that you like.', {
    zones,
  });
}
