import { best, ranked } from '../../../../core/best.ts';
import { isRefusal, refuse } from '../../../../core/result.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { gridOf } from '../../../../hex/grid.ts';
import { applyKnown } from '../apply.ts';
import { getModel, membersOf, modelAt, ownSquad } from '../lookup.ts';
import type { OrderRule } from '../resolution.ts';
import { copyState, type KnownState } from '../state.ts';
import { routeTo } from './explore.ts';
import { endsOf } from './reach.ts';
import { whyNoMove } from './readiness.ts';
import { pathOf, type Stride } from './steps.ts';
import { travel } from './travel.ts';
import { carrierAt } from './walk.ts';

/** The nearest go first, so that they make room. Those in close combat stay, since leaving gives the enemy a blow. */
function plan(given: KnownState, squad: string, goal: Hex): Stride[] {
  const state = copyState(given);
  const members = ranked(membersOf(state, squad), ({ hex }) => -distance(hex, goal));
  return members.flatMap(({ id }) => {
    const model = getModel(state, id);
    if (model.foes.length > 0 || whyNoMove(state, model) || modelAt(state, goal)?.id === model.aboard)
      return [];
    const route = routeTo(state, 'foot', model.side, goal);
    const ends = endsOf(state, model).filter((end) => end.cell.hex === goal || !carrierAt(state, end));
    const end = best(ends, ({ cell }) => -route(cell));
    if (!end || (end.steps === 0 && !model.prone)) return [];
    const carrier = carrierAt(state, end);
    applyKnown(state, { type: 'Displaced', model: id, from: model.hex, hex: end.cell.hex, cause: 'landing' });
    if (carrier) applyKnown(state, { type: 'Boarded', model: id, carrier: carrier.id });
    return [end];
  });
}

/** What `moveSquad` would do: each member gets as near the hex as it can, and boards a friendly carrier there. */
export const squadMoves = (state: KnownState, squad: string, hex: Hex): { model: string; path: Hex[] }[] =>
  plan(state, squad, hex).map((end) => ({ model: end.mover.model.id, path: pathOf(end) }));

export const moveSquad: OrderRule<'moveSquad'> = {
  phases: ['move'],
  check(state, { squad, hex }) {
    const members = ownSquad(state, squad);
    if (isRefusal(members)) return members;
    if (!gridOf(state.scenario.map).byHex.has(hex))
      return refuse('off-map', '5.2', `Hex ${hex} is not on the table.`);
    const [first, ...rest] = members.map((model) => whyNoMove(state, model));
    if (first && rest.every((refusal) => refusal !== null)) return first;
    if (plan(state, squad, hex).length > 0) return null;
    return refuse('no-nearer', '6.2', `No one in the squad who is free to move can get nearer to ${hex}.`);
  },
  resolve(resolution, { squad, hex }) {
    for (const end of plan(resolution.state, squad, hex)) travel(resolution, end);
  },
};
