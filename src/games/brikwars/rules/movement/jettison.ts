import { isRefusal, refuse } from '../../../../core/result.ts';
import { loseLimb } from '../combat/limb-ker-pow.ts';
import { crewOf } from '../crew.ts';
import { isLimbDead, limbHas } from '../damage.ts';
import { getModel, nameOf, ownModel } from '../lookup.ts';
import { emit, type OrderRule } from '../resolution.ts';
import type { Model } from '../state.ts';

/** The limbs that are still attached, and do not work. */
export const deadLimbsOf = (model: Model): number[] =>
  [...new Set(model.damage.flatMap(({ limb }) => limb ?? []))].filter(
    (limb) => isLimbDead(model, limb) && !limbHas(model, limb, 'limbLost'),
  );

/** RV.2.2: a robot drops a dead limb, so as not to drag it. */
export const jettison: OrderRule<'jettison'> = {
  phases: ['move'],
  check(state, order) {
    const model = ownModel(state, order.model);
    if (isRefusal(model)) return model;
    const name = nameOf(state, model.id);
    if (!deadLimbsOf(model).includes(order.limb))
      return refuse('no-limb', 'RV.2.2', `${name} has no such dead limb to jettison.`);
    return crewOf(state, model).length > 0
      ? null
      : refuse('no-crew', 'RV.2.2', `${name} has no one aboard, and a Brain never thinks of that.`);
  },
  resolve(resolution, { model, limb }) {
    emit(resolution, { type: 'Jettisoned', model, limb });
    loseLimb(resolution, getModel(resolution.state, model), limb);
  },
};
