import { capital } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import type { Cue } from '../../../../ui/lessons/parts.ts';
import { getUnit } from '../../rules/lookup.ts';
import type { Order, OrderOf } from '../../rules/orders.ts';
import { armamentsOf, type Armament } from '../../rules/preview/chances.ts';
import { isSpent, outlookOf } from '../../rules/preview/outlook.ts';
import type { View } from '../../rules/view.ts';
import { armamentName } from '../play/odds-text.ts';
import type { Selection } from '../play/selection.ts';
import { unitName } from '../table/phrases.ts';

type Pointing = Pick<Selection, 'unit' | 'armament'>;

/** On a phone, the button may lie in the Now tab. */
const press = (key: string, words: string): Cue => ({ text: `Press ${words}.`, controls: [key, 'tab now'] });

const pickHex = (hex: Hex | undefined): Cue => ({ text: `Now pick hex ${hex}.`, hex });

const armKey = ({ kind, round }: Armament): string => `arm ${round ?? kind}`;

const pressAim = ({ scenario }: View, armament: Armament, why: string): Cue =>
  press(armKey(armament), `${capital(armamentName(scenario.ruleset, armament))} ${why}`);

function fireCue(
  view: View,
  { armament }: Pointing,
  { unit: id, weapon, round, target, hex }: OrderOf<'fire'>,
): Cue {
  const unit = getUnit(view, id);
  const armaments = armamentsOf(view, unit);
  const wanted = armaments.find(
    (each) => each.kind === unit.weapons[weapon - 1]?.kind && each.round === (round ?? null),
  );
  if (wanted && armaments.length > 1 && (!armament || armKey(armament) !== armKey(wanted)))
    return pressAim(view, wanted, 'in the panel, to aim it');
  return target
    ? press(`fire ${target}`, `Fire at ${unitName(view.scenario.ruleset, getUnit(view, target))}`)
    : pickHex(hex);
}

function doneCue(view: View, id: string): Cue {
  const unit = getUnit(view, id);
  if (view.executing === null) return press('done', 'Do nothing');
  return isSpent(view, unit, outlookOf(view, unit))
    ? { text: 'It can do no more, so play passes.', controls: ['done'] }
    : press('done', 'Done');
}

export function cueFor(view: View, pointing: Pointing, order: Order): Cue {
  if ('unit' in order && order.unit !== (view.executing ?? pointing.unit)) {
    const unit = getUnit(view, order.unit);
    return { text: `Pick ${unitName(view.scenario.ruleset, unit)} in hex ${unit.hex}.`, hex: unit.hex };
  }
  switch (order.type) {
    case 'move':
      return pointing.armament
        ? pressAim(view, pointing.armament, 'again, to stop aiming')
        : pickHex(order.path.at(-1));
    case 'fire':
      return fireCue(view, pointing, order);
    case 'done':
      return doneCue(view, order.unit);
    case 'dodge':
      return press('dodge', 'Evade');
    case 'opFire':
      return order.shots.length > 0 ? press('opFire', 'Fire') : press('wait', 'Wait');
    default:
      throw new Error(`The coach cannot point at a ${order.type} order.`);
  }
}
