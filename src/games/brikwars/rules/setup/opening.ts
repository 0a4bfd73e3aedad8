import { DIE_FACES } from '../../../../core/dice.ts';
import { refuse } from '../../../../core/result.ts';
import { rollOffWith } from '../../../../core/roll-off.ts';
import { enemyOf, type Side } from '../../../../core/sides.ts';
import { emit, rollDie, type OrderRule, type Resolution } from '../resolution.ts';
import type { PlacedModel, Position } from '../scenario.ts';
import { edgeOf } from '../state.ts';
import { beginTurn } from '../turn.ts';
import { endIfDecided } from '../victory.ts';
import { deployRest } from './auto-deploy.ts';
import { place, reservesOf } from './deployment.ts';

const begin = (resolution: Resolution, phase: 'choose' | 'deploy' | 'swap', side: Side): void =>
  emit(resolution, { type: 'PhaseBegan', turn: 0, side, phase });

function leaveOut(resolution: Resolution, models: readonly string[]): void {
  if (models.length > 0) emit(resolution, { type: 'LeftOut', models });
}

export function layOutModel(resolution: Resolution, placed: PlacedModel): void {
  const { id, hex, facing, prone, damage = [], lost = [] } = placed;
  place(resolution, id, hex, facing, placed);
  if (prone) emit(resolution, { type: 'FellOver', model: id });
  for (const each of damage) emit(resolution, { type: 'Damaged', model: id, damage: each });
  for (const weapon of lost) emit(resolution, { type: 'WeaponLost', model: id, weapon, cause: 'destroyed' });
}

function layOut(resolution: Resolution, { turn, side, phase, first, models }: Position): void {
  const { state } = resolution;
  emit(resolution, { type: 'SidesChosen', first, north: state.north });
  for (const placed of models) layOutModel(resolution, placed);
  leaveOut(resolution, state.reserves);
  emit(resolution, { type: 'PhaseBegan', turn, side, phase });
}

/** 5.1: the loser of the roll sets up first. */
function takeSides(resolution: Resolution, first: Side, north: Side): void {
  emit(resolution, { type: 'SidesChosen', first, north });
  begin(resolution, 'deploy', enemyOf(resolution.state.initiative));
}

/** What happens before the first decision. */
export function open(resolution: Resolution): void {
  const { state } = resolution;
  const { position, automatic } = state.scenario;
  if (position) return layOut(resolution, position);
  const { rolls, winner } = rollOffWith(() => rollDie(resolution, DIE_FACES));
  emit(resolution, { type: 'InitiativeRolled', rolls, winner });
  if (!automatic) return begin(resolution, 'choose', winner);
  takeSides(resolution, winner, state.north);
  deployRest(resolution);
  begin(resolution, 'deploy', winner);
  deployRest(resolution);
  leaveOut(resolution, state.reserves);
  beginTurn(resolution, 1, winner);
  endIfDecided(resolution);
}

export function endDeployment(resolution: Resolution): void {
  const { state } = resolution;
  leaveOut(
    resolution,
    reservesOf(state).map(({ id }) => id),
  );
  begin(resolution, state.side === state.initiative ? 'swap' : 'deploy', enemyOf(state.side));
}

export const choose: OrderRule<'choose'> = {
  phases: ['choose'],
  check: (state, { take }) =>
    take !== 'first' && state.scenario.fixedEdges && take !== edgeOf(state, state.side)
      ? refuse('fixed-edges', '5.1', `In this scenario your edge is the ${edgeOf(state, state.side)}.`)
      : null,
  resolve(resolution, { take }) {
    const { side, north } = resolution.state;
    if (take === 'first') takeSides(resolution, side, north);
    else takeSides(resolution, enemyOf(side), take === 'north' ? side : enemyOf(side));
  },
};
