import { known } from '../../../../../core/known.ts';
import { isRefusal } from '../../../../../core/result.ts';
import { capital } from '../../../../../core/text.ts';
import { distance, type Hex } from '../../../../../hex/coords.ts';
import { MARK_COLOURS, refused, type Intent } from '../../../../../ui/play/intent.ts';
import { passChance } from '../../../rules/combat/aim.ts';
import { collisionOf } from '../../../rules/combat/collisions.ts';
import { armorOf } from '../../../rules/combat/targets.ts';
import { printDice, type Dice } from '../../../rules/dice.ts';
import { battleRules, enemiesOf, modelAt, nameOf } from '../../../rules/lookup.ts';
import { isAirborne, mainGait } from '../../../rules/movement/gaits.ts';
import { chargeAt, ramOrder } from '../../../rules/movement/ram.ts';
import type { Stride } from '../../../rules/movement/steps.ts';
import { pierceChance } from '../../../rules/odds.ts';
import { pieceOf } from '../../../rules/roster.ts';
import type { Model, View } from '../../../rules/state.ts';
import { fullName, groundText, percent } from '../../table/phrases.ts';
import { giveRashly } from '../actions.ts';
import type { Scope } from '../scope.ts';
import { ordering, type Mode } from './mode.ts';

const { danger } = MARK_COLOURS;

const SIDES_HIT = {
  gentle: '',
  obstacle: '',
  trooper: '',
  headOn: ' head on',
  side: ' in the side',
  rear: ' from behind',
};

function collisionText(view: View, model: Model, hex: Hex, run: Stride): string {
  const { kind, target, dealt, taken, lance, crashes } = collisionOf(view, run, hex);
  const [name, victim] = [
    nameOf(view, model.id),
    target ? fullName(view, target.target) : groundText(view, hex),
  ];
  const roll = (whom: string, damage: Dice, armor: Dice): string =>
    `${capital(whom)} takes Damage ${printDice(damage)} against Armor ${printDice(armor)}: ${percent(pierceChance(damage, armor))} to be harmed.`;
  return [
    `Ram ${victim}${SIDES_HIT[kind]}.`,
    kind === 'gentle' && `A run of under ${battleRules(view).rammingRun}″ does no harm.`,
    target && dealt && roll(victim, dealt, armorOf(view, target, run.cell.hex)),
    taken && roll(`your ${name}`, taken, pieceOf(view, model.id).stats.armor),
    taken &&
      lance &&
      `The lance is ${percent(passChance(lance.test))} to strike home, which spares your ${name} that.`,
    crashes && `Your ${name} is a flyer, and will explode!`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function ramIntent(scope: Scope, model: Model, hex: Hex): Intent {
  const { view } = scope;
  const order = ramOrder(view, model.id, hex);
  if (isRefusal(order)) return refused(order);
  const run = known(chargeAt(view, model, hex)?.before ?? undefined, 'run');
  const warning = isAirborne(view, model)
    ? 'A flyer that rams anything explodes.'
    : modelAt(view, hex)?.side === model.side && 'That is one of your own.';
  const intent = ordering(scope, order, collisionText(view, model, hex, run), {
    routes: [{ hexes: [model.hex, ...order.path], colour: danger, arrow: true }],
  });
  return warning ? { ...intent, run: () => giveRashly(scope, order, warning) } : intent;
}

/** The hexes of the enemies that a machine could ram. */
export function rammable(view: View, model: Model): Hex[] {
  const most = mainGait(view, model)?.inches ?? 0;
  return enemiesOf(view, model.side)
    .map(({ hex }) => hex)
    .filter(
      (hex) =>
        distance(model.hex, hex) <= most + battleRules(view).vehicleDownhill && chargeAt(view, model, hex),
    );
}

export const ramMode = (scope: Scope, model: Model): Mode => ({
  prompt: 'Pick what to ram: a model, masonry or woods. Press “Ram” again to move instead.',
  marks: { zones: [{ hexes: rammable(scope.view, model), colour: danger, pattern: 'crosshair' }] },
  intent: ({ hex }) => ramIntent(scope, model, hex),
});
