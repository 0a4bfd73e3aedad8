import { isRefusal, refuse } from '../../../core/result.ts';
import { enemyOf, type Side } from '../../../core/sides.ts';
import { count } from '../../../core/text.ts';
import { destroy } from './combat/losses.ts';
import { missilesStrike } from './combat/missiles.ts';
import { canSpendBp } from './factory/jobs.ts';
import { controlRating } from './factory/limits.ts';
import { complexesOf, getUnit, isInside, ownUnit, ratingsOf, recruitOf, unitsOf } from './lookup.ts';
import type { Complex } from './pieces.ts';
import { beginPhase, emit, passTo, type OrderRule, type Play } from './play.ts';
import { reprogrammable } from './programs.ts';
import { checkDeploymentDone, deployLeftovers } from './setup/deployment.ts';
import { SETUP_PHASES, TURN_PHASES, type Table } from './state.ts';
import { endGameTurn } from './victory.ts';

/** 4.2: how many BOPPERs the active side has to scrap. */
export const excessBoppers = (table: Table): number =>
  Math.max(0, unitsOf(table, table.side).length - controlRating(table, table.side));

/** 5.1, 8.3: what a complex gets at the start of its holder's turn. */
export function grantFor(table: Table, complex: Complex, turn: number): { bp: number; launches: number } {
  const { buildPoints, launchers } = ratingsOf(table, complex);
  return { bp: turn >= table.scenario.productionTurn ? buildPoints : 0, launches: launchers };
}

/** A program for a type with no units can wait until one is built, so that alone is no reason to stop. */
function hasFactoryDecision(table: Table): boolean {
  const { side } = table;
  if (complexesOf(table, side).some((complex) => complex.jobs.length > 0 || canSpendBp(table, complex)))
    return true;
  return reprogrammable(table).length > 0;
}

function beginMove(play: Play): void {
  beginPhase(play, 'move');
  if (unitsOf(play.state, play.state.side).length === 0) beginPhase(play, 'attack');
}

/** Goes on to the first phase with something to decide, once nothing is left to scrap. */
export function leaveControl(play: Play): void {
  if (excessBoppers(play.state) > 0) return;
  missilesStrike(play);
  if (hasFactoryDecision(play.state)) beginPhase(play, 'factory');
  else beginMove(play);
}

function beginTurn(play: Play, turn: number, side: Side): void {
  const { state } = play;
  const complexes = complexesOf(state, side).map((complex) => ({
    id: complex.id,
    ...grantFor(state, complex, turn),
  }));
  emit(play, { type: 'TurnBegan', turn, side, complexes });
  for (const unit of state.units) {
    if (unit.side === side && unit.spent && isInside(state, unit))
      emit(play, { type: 'Rearmed', unit: recruitOf(unit), hex: unit.hex });
  }
  leaveControl(play);
}

function endDeployment(play: Play): void {
  const { side, first } = play.state;
  deployLeftovers(play);
  if (side === first) passTo(play, enemyOf(side));
  else beginTurn(play, 1, enemyOf(side));
}

function endTurn(play: Play): void {
  const { side, first, turn } = play.state;
  if (side === first) return beginTurn(play, turn, enemyOf(side));
  endGameTurn(play);
  if (!play.state.outcome) beginTurn(play, turn + 1, enemyOf(side));
}

export const scrap: OrderRule<'scrap'> = {
  phases: ['control'],
  rule: '4.2',
  check(position, order) {
    const unit = ownUnit(position, order.unit);
    return isRefusal(unit) ? unit : null;
  },
  resolve(play, order) {
    destroy(play, getUnit(play.state, order.unit), 'scrapped');
    leaveControl(play);
  },
};

export const endPhase: OrderRule<'endPhase'> = {
  phases: [...SETUP_PHASES, ...TURN_PHASES],
  rule: '4.1',
  check(position) {
    switch (position.phase) {
      case 'chits':
        return refuse('undecided', '3.1', 'Place the chit that you drew first.');
      case 'edge':
        return refuse('undecided', '3.3', 'Choose the north or the south edge first.');
      case 'purchase':
        return refuse('undecided', '3.4', 'Buy your force first.');
      case 'bcpc':
        return refuse('undecided', '3.5', 'Place your BCPC first.');
      case 'deploy':
        return checkDeploymentDone(position);
      case 'control':
        return refuse(
          'over-control',
          '4.2',
          `Scrap ${count(excessBoppers(position), 'BOPPER')} first, to fit your control rating.`,
        );
      default:
        return null;
    }
  },
  resolve(play) {
    const { phase } = play.state;
    if (phase === 'deploy') endDeployment(play);
    else if (phase === 'factory') beginMove(play);
    else if (phase === 'move') beginPhase(play, 'attack');
    else endTurn(play);
  },
};
