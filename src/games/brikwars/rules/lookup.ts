import { known } from '../../../core/known.ts';
import { refuse, type Refusal } from '../../../core/result.ts';
import { enemyOf, type Side } from '../../../core/sides.ts';
import { isolated } from '../../../core/text.ts';
import { distance, type Hex } from '../../../hex/coords.ts';
import type { BattleRules } from './battle-rules.ts';
import { pieceOf, rosterOf } from './roster.ts';
import type { KnownState, Model, Structure } from './state.ts';

export const battleRules = (state: KnownState): BattleRules => state.scenario.ruleset.battle;

export const findModel = (state: KnownState, id: string): Model | undefined =>
  state.models.find((model) => model.id === id);

export const getModel = (state: KnownState, id: string): Model =>
  findModel(state, id) ?? known<Model>(undefined, `model ${id} in play`);

export const findStructure = (state: KnownState, id: string): Structure | undefined =>
  state.structures.find((structure) => structure.id === id);

/** Riders are in no hex of their own. */
export const modelAt = (state: KnownState, hex: Hex): Model | undefined =>
  state.models.find((model) => model.hex === hex && model.aboard === null);

export const ridersOf = (state: KnownState, id: string): Model[] =>
  state.models.filter(({ aboard }) => aboard === id);

export const modelsOf = (state: KnownState, side: Side): Model[] =>
  state.models.filter((model) => model.side === side);

/** Those that can be attacked, so no riders. */
export function enemiesOf(state: KnownState, side: Side): Model[] {
  const enemy = enemyOf(side);
  return state.models.filter((model) => model.side === enemy && model.aboard === null);
}

export const isTrooper = (state: KnownState, { id }: Model): boolean =>
  pieceOf(state, id).stats.kind === 'trooper';

/** The members of a squad that are in play. */
export const membersOf = (state: KnownState, squad: string): Model[] =>
  state.models.filter(({ id }) => pieceOf(state, id).squad === squad);

export const isNear = (one: Model, other: Model, most: number): boolean =>
  distance(one.hex, other.hex) <= most;

/** A model's or a structure's name, ready for a sentence. */
export const nameOf = ({ scenario }: Pick<KnownState, 'scenario'>, id: string): string =>
  isolated(rosterOf(scenario).pieces.get(id)?.name ?? scenario.scenery[Number(id.slice(1)) - 1]?.name ?? id);

/** A model in play, of the side that must decide. */
export function ownModel(state: KnownState, id: string): Model | Refusal {
  const model = findModel(state, id);
  if (!model) return refuse('no-model', '5.2', 'There is no such model on the table.');
  return model.side === state.side
    ? model
    : refuse('not-yours', '5.2', `${nameOf(state, id)} is the enemy’s.`);
}

export function ownSquad(state: KnownState, id: string): Model[] | Refusal {
  const members = membersOf(state, id).filter(({ side }) => side === state.side);
  return members.length > 0 ? members : refuse('no-squad', '5.2', 'You have no such squad on the table.');
}
