import type { Cue } from '../../../../ui/lessons/parts.ts';
import { findPiece, getComplex, getUnit } from '../../rules/lookup.ts';
import type { Order, OrderOf } from '../../rules/orders.ts';
import type { View } from '../../rules/view.ts';
import { nameOf, unitName } from '../../rules/wording.ts';
import type { Selection } from '../play/selection.ts';
import { cueKey } from '../table/cue-key.ts';
import { salvageName, workName } from '../table/phrases.ts';

type Pointing = Pick<Selection, 'units' | 'target'>;

/** On a phone, the button may lie in the Now tab. */
const press = (order: Order, words: string): Cue => ({
  text: `Press ${words}.`,
  controls: [cueKey(order), 'tab now'],
});

function onceSelected(view: View, { units }: Pointing, id: string, then: Cue): Cue {
  const unit = getUnit(view, id);
  // A unit of the same type in the same hex will do as well.
  const twins = view.units.filter(({ type, hex }) => type === unit.type && hex === unit.hex);
  if (units.length === 1 && twins.some((twin) => twin.id === units[0])) return then;
  return {
    text: `Pick ${twins.length > 1 ? `a ${unit.type}` : unitName(unit)} in hex ${unit.hex}.`,
    hex: unit.hex,
  };
}

function onceTargeted(view: View, pointing: Pointing, id: string, then: Cue): Cue {
  const target = findPiece(view, id);
  return target && pointing.target !== id
    ? { text: `Pick ${nameOf(target)} in hex ${target.hex}.`, hex: target.hex }
    : then;
}

function jobCue(view: View, order: OrderOf<'openJob' | 'payJob'>): Cue {
  const { bay, jobs } = getComplex(view, order.complex);
  const cue = (verb: string, what: string, article = ''): Cue => ({
    text: `In the Factory panel, press ${verb} beside ${article}${what}.`,
    controls: [cueKey(order), 'tab factory'],
  });
  if (order.type === 'payJob')
    return cue(
      'Work on',
      jobs
        .filter(({ id }) => id === order.job)
        .map(({ work }) => workName(work))
        .join(),
    );
  const { job } = order;
  if (job.kind === 'build') return cue('Build', job.type, 'the ');
  return cue(
    'Process',
    bay
      .filter(({ id }) => job.kind === 'process' && id === job.item)
      .map(salvageName)
      .join(),
    'the ',
  );
}

const SB_BUTTONS = {
  pickUp: 'Pick up',
  tow: 'Tow',
  unloadChit: 'Unload the chit',
  dropWreck: 'Drop the wreck',
};

export function cueFor(view: View, pointing: Pointing, order: Order): Cue {
  switch (order.type) {
    case 'move': {
      const hex = order.path.at(-1);
      return onceSelected(view, pointing, order.unit, { text: `Now pick hex ${hex}.`, hex });
    }
    case 'pickUp':
    case 'tow':
    case 'unloadChit':
    case 'dropWreck':
      return onceSelected(view, pointing, order.unit, press(order, `${SB_BUTTONS[order.type]} in the panel`));
    case 'openJob':
    case 'payJob':
      return jobCue(view, order);
    case 'reprogram':
      return {
        text: `In the Programs panel, press Change beside the ${order.unitType}s, then Hunt ${order.target}s.`,
        controls: [`hunt ${order.target}`, `reprogram ${order.unitType}`, 'tab programs'],
      };
    case 'launch':
      return onceTargeted(view, pointing, order.target, press(order, 'Launch in the panel'));
    case 'attack':
      return onceTargeted(view, pointing, order.target, press(order, 'Roll the attack'));
    case 'endPhase':
      return press(order, view.phase === 'attack' ? 'End phase to end your turn' : 'End phase');
    default:
      throw new Error(`The coach cannot point at a ${order.type} order.`);
  }
}
