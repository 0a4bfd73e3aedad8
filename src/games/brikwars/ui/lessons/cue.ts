import type { Hex } from '../../../../hex/coords.ts';
import type { Cue } from '../../../../ui/lessons/parts.ts';
import { findModel, getModel, membersOf, nameOf } from '../../rules/lookup.ts';
import type { Order } from '../../rules/orders.ts';
import type { Model, View } from '../../rules/state.ts';
import type { Selection } from '../play/selection.ts';
import { unitOf } from '../play/units.ts';

type Pointing = Pick<Selection, 'model' | 'alone' | 'tactic'>;

/** On a phone, the button may lie in the Now tab. */
const press = (key: string, text: string): Cue => ({ text, controls: [key, 'tab now'] });
const pickHex = (hex: Hex | undefined): Cue => ({ text: `Now pick hex ${hex}.`, hex });

/** What must be pressed before a squad or a model is ready for its order, if anything. */
function takingUp(view: View, { model, alone, tactic }: Pointing, leader: Model): Cue | null {
  const wanted = unitOf(view, leader);
  const selected = findModel(view, model ?? '');
  if (!selected || !wanted.models.includes(selected))
    return { text: `Pick ${wanted.name} in hex ${leader.hex}.`, hex: leader.hex };
  if (alone && wanted.isSquad) return press('wholeSquad', 'Go back to the whole squad.');
  return (
    tactic &&
    press(`tactic ${Object.values(tactic).join(' ')}`, 'Press the chosen button again, to give it up.')
  );
}

export function cueFor(view: View, pointing: Pointing, order: Order): Cue {
  const [leader] =
    'squad' in order ? membersOf(view, order.squad) : 'model' in order ? [getModel(view, order.model)] : [];
  const first = leader && takingUp(view, pointing, leader);
  if (first) return first;
  switch (order.type) {
    case 'move':
      return pickHex(order.path.at(-1));
    case 'moveSquad':
      return pickHex(order.hex);
    case 'fire':
    case 'fireSquad':
      return {
        ...press(
          `attack ${order.target}`,
          `Pick ${nameOf(view, order.target)}, on the map or in the list of targets.`,
        ),
        hex: findModel(view, order.target)?.hex,
      };
    case 'endPhase':
      return { text: `Press End ${view.phase === 'move' ? 'movement' : 'turn'}.`, controls: ['endPhase'] };
    default:
      throw new Error(`The coach cannot point at a ${order.type} order.`);
  }
}
