import { isRefusal, refuse } from '../../../core/result.ts';
import { enemyOf, type Side } from '../../../core/sides.ts';
import { count } from '../../../core/text.ts';
import { destroy } from './combat/losses.ts';
import { missilesStrike } from './combat/missiles.ts';
import { canSpendBp } from './factory/jobs.ts';
import { controlRating } from './factory/limits.ts';
import { complexesOf, getUnit, isInside, ownUnit, ratingsOf, unitRef, unitsOf } from './lookup.ts';
import type { Complex } from './pieces.ts';
import { reprogrammable } from './programs.ts';
import { beginPhase, emit, passTo, type OrderRule, type Resolution } from './resolution.ts';
import { payScrapyards } from './scrapyards.ts';
import { checkDeploymentDone, deployLeftovers } from './setup/deployment.ts';
import { SETUP_PHASES, TURN_PHASES, type PublicState } from './state.ts';
import { endGameTurn } from './victory.ts';

/** 4.2: how many BOPPERs the active side has to scrap. */
export const excessBoppers = (state: PublicState): number =>
  Math.max(0, unitsOf(state, state.side).length - controlRating(state, state.side));

/** 5.1, 8.3: what a complex gets at the start of its holder's turn. */
export function grantFor(
  state: PublicState,
  complex: Complex,
  turn: number,
): { bp: number; launches: number } {
  const { buildPoints, launchers } = ratingsOf(state, complex);
  return { bp: turn >= state.scenario.productionTurn ? buildPoints : 0, launches: launchers };
}

/** A program for a type with no units can wait until one is built, so that alone is no reason to stop. */
function hasFactoryDecision(state: PublicState): boolean {
  const { side } = state;
  if (complexesOf(state, side).some((complex) => complex.jobs.length > 0 || canSpendBp(state, complex)))
    return true;
  return reprogrammable(state).length > 0;
}

function beginMove(resolution: Resolution): void {
  beginPhase(resolution, 'move');
  if (unitsOf(resolution.state, resolution.state.side).length === 0) beginPhase(resolution, 'attack');
}

/** Goes on to the first phase with something to decide, once nothing is left to scrap. */
export function leaveControl(resolution: Resolution): void {
  if (excessBoppers(resolution.state) > 0) return;
  missilesStrike(resolution);
  if (hasFactoryDecision(resolution.state)) beginPhase(resolution, 'factory');
  else beginMove(resolution);
}

function beginTurn(resolution: Resolution, turn: number, side: Side): void {
  const { state } = resolution;
  const complexes = complexesOf(state, side).map((complex) => ({
    id: complex.id,
    ...grantFor(state, complex, turn),
  }));
  emit(resolution, { type: 'TurnBegan', turn, side, complexes });
  payScrapyards(resolution);
  for (const unit of state.units) {
    if (unit.side === side && unit.spent && isInside(state, unit))
      emit(resolution, { type: 'Rearmed', unit: unitRef(unit), hex: unit.hex });
  }
  leaveControl(resolution);
}

function endDeployment(resolution: Resolution): void {
  const { side, first } = resolution.state;
  deployLeftovers(resolution);
  if (side === first) passTo(resolution, enemyOf(side));
  else beginTurn(resolution, 1, enemyOf(side));
}

function endTurn(resolution: Resolution): void {
  const { side, first, turn } = resolution.state;
  if (side === first) return beginTurn(resolution, turn, enemyOf(side));
  endGameTurn(resolution);
  if (!resolution.state.outcome) beginTurn(resolution, turn + 1, enemyOf(side));
}

export const scrap: OrderRule<'scrap'> = {
  phases: ['control'],
  rule: '4.2',
  check(state, order) {
    const unit = ownUnit(state, order.unit);
    return isRefusal(unit) ? unit : null;
  },
  resolve(resolution, order) {
    destroy(resolution, getUnit(resolution.state, order.unit), 'scrapped');
    leaveControl(resolution);
  },
};

export const endPhase: OrderRule<'endPhase'> = {
  phases: [...SETUP_PHASES, ...TURN_PHASES],
  rule: '4.1',
  check(state) {
    switch (state.phase) {
      case 'chits':
        return refuse('undecided', '3.1', 'Place the chit that you drew first.');
      case 'edge':
        return refuse('undecided', '3.3', 'Choose the north or the south edge first.');
      case 'purchase':
        return refuse('undecided', '3.4', 'Buy your force first.');
      case 'bcpc':
        return refuse('undecided', '3.5', 'Place your BCPC first.');
      case 'deploy':
        return checkDeploymentDone(state);
      case 'control':
        return refuse(
          'over-control',
          '4.2',
          `Scrap ${count(excessBoppers(state), 'BOPPER')} first, to fit your control rating.`,
        );
      default:
        return null;
    }
  },
  resolve(resolution) {
    const { phase } = resolution.state;
    if (phase === 'deploy') endDeployment(resolution);
    else if (phase === 'factory') beginMove(resolution);
    else if (phase === 'move') beginPhase(resolution, 'attack');
    else endTurn(resolution);
  },
};
