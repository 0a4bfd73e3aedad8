import { refuse, type Refusal } from '../../../../core/result.ts';
import { isolated } from '../../../../core/text.ts';
import { membersOf, modelsOf, nameOf } from '../../rules/lookup.ts';
import { whyNoMove } from '../../rules/movement/readiness.ts';
import { pieceOf, rosterOf } from '../../rules/roster.ts';
import type { KnownState, Model } from '../../rules/state.ts';
import { openingsOf } from './openings.ts';

/** What takes one order: a squad, or a single model. */
export interface Unit {
  /** The squad's, or the model's. */
  readonly id: string;
  readonly name: string;
  readonly isSquad: boolean;
  /** The model that stands for it. */
  readonly leader: Model;
  readonly models: readonly Model[];
}

/** A trooper comes with its squad, unless it is `alone` or the last of it. */
export function unitOf(view: KnownState, leader: Model, alone = false): Unit {
  const squad = rosterOf(view.scenario).squads.get(pieceOf(view, leader.id).squad ?? '');
  const models = squad && !alone ? membersOf(view, squad.id) : [];
  return squad && models.length > 1
    ? { id: squad.id, name: isolated(squad.name), isSquad: true, leader, models }
    : { id: leader.id, name: nameOf(view, leader.id), isSquad: false, leader, models: [leader] };
}

/** Those of the side that must decide. */
export function unitsOf(view: KnownState): Unit[] {
  const units = modelsOf(view, view.side).map((model) => unitOf(view, model));
  return units.filter(({ id }, n) => units.findIndex((unit) => unit.id === id) === n);
}

/** Why none of it can move, or null if some of it can. */
export function whyUnitStays(view: KnownState, { models, isSquad, name }: Unit): Refusal | null {
  if (isSquad && models.every(({ moved }) => moved))
    return refuse('moved', '5.2', `${name} has had its move for this turn.`);
  const [first = null, ...rest] = models.map((model) => whyNoMove(view, model));
  return rest.includes(null) ? null : first;
}

/** Those of a unit that could still act on an order in this phase. Riders are not counted on to get out. */
function waitingIn(view: KnownState, unit: Unit): Model[] {
  if (view.phase === 'move')
    return unit.models.filter((model) => model.aboard === null && !whyNoMove(view, model));
  const attacks = view.phase === 'combat' ? openingsOf(view, unit).flatMap(({ odds }) => odds.attacks) : [];
  return unit.models.filter(({ id }) => attacks.some(({ model }) => model.id === id));
}

export const waitingUnits = (view: KnownState): Unit[] =>
  unitsOf(view).filter((unit) => waitingIn(view, unit).length > 0);

export const waitingModels = (view: KnownState): Model[] =>
  unitsOf(view).flatMap((unit) => waitingIn(view, unit));
