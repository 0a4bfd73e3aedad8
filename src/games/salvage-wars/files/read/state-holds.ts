import { enemyOf, SIDES, type Side } from '../../../../core/sides.ts';
import { LIMITS } from '../../../../files/limits.ts';
import { findComplex } from '../../rules/lookup.ts';
import { homeId } from '../../rules/pieces.ts';
import { chitHexes } from '../../rules/setup/chits.ts';
import { bcpcHexes } from '../../rules/setup/complexes.ts';
import { edgeOf } from '../../rules/setup/edge.ts';
import type { GameState } from '../../rules/state.ts';
import { PHASE_NAMES } from '../../rules/wording.ts';

const hasHome = (state: GameState, side: Side): boolean => findComplex(state, homeId(side)) !== undefined;

function canPlaceBcpc(state: GameState): boolean {
  const { side, first, scenario, complexes } = state;
  const inTurn =
    side === first ? complexes.length === 0 : complexes.length === 1 && hasHome(state, enemyOf(side));
  return inTurn && bcpcHexes(scenario, edgeOf(state, side)).some((hex) => hex !== complexes[0]?.hex);
}

/** Whether all that the phase relies on has happened, so that the active side has an order to give. */
function canGoOn(state: GameState): boolean {
  const { phase, side, first, north, bought } = state;
  if (phase === 'over') return true;
  if (phase === 'chits') return state.drawn !== null && chitHexes(state).length > 0;
  if (first === null) return false;
  if (phase === 'edge') return side === first;
  if (north === null) return false;
  if (phase === 'purchase') return !bought[side] && bought[enemyOf(side)] === (side !== first);
  if (!bought.rust || !bought.cobalt) return false;
  if (phase === 'bcpc') return canPlaceBcpc(state);
  if (!SIDES.every((owner) => hasHome(state, owner))) return false;
  if (phase === 'deploy') return true;
  return (
    state.reserve.length === 0 && (phase !== 'control' || state.units.some((unit) => unit.side === side))
  );
}

/** Why a recorded game cannot go on from this state, or null. */
export function whyUnsound(state: GameState): string | null {
  // A prepared side may start with all of the limit, while the other builds.
  if (state.units.length > LIMITS.boppers * 2) return 'there are too many BOPPERs';
  const poor =
    state.units.find(({ rp }) => rp < 0) ??
    state.complexes.find(
      ({ rp, bp, launches, missiles }) => Math.min(rp, bp, launches, missiles.ground, missiles.air) < 0,
    );
  if (poor) return `${poor.id} has spent what it never had`;
  return canGoOn(state) ? null : `play cannot go on from the ${PHASE_NAMES[state.phase]} phase`;
}
