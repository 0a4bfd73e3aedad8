import type { Path } from '../../../../core/data.ts';
import { enemyOf, SIDES, type Side } from '../../../../core/sides.ts';
import { LIMITS } from '../../../../files/limits.ts';
import { ReadFailure } from '../../../../files/read-failure.ts';
import { gridOf } from '../../../../hex/grid.ts';
import { applyEvent } from '../../rules/apply.ts';
import type { GameEvent } from '../../rules/events.ts';
import { findComplex } from '../../rules/lookup.ts';
import { blankState } from '../../rules/new-game.ts';
import { homeId } from '../../rules/pieces.ts';
import { chitHexes } from '../../rules/setup/chits.ts';
import { bcpcHexes } from '../../rules/setup/complexes.ts';
import { edgeOf } from '../../rules/setup/edge.ts';
import type { GameState } from '../../rules/state.ts';
import { PHASE_NAMES } from '../../rules/wording.ts';
import type { SalvageEntry, SalvageRecord } from '../record.ts';
import { whyUnfit } from './event-fits.ts';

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

function whyUnsound(state: GameState): string | false {
  // A prepared side may start with all of the limit, while the other builds.
  if (state.units.length > LIMITS.boppers * 2) return 'there are too many BOPPERs';
  const poor =
    state.units.find(({ rp }) => rp < 0) ??
    state.complexes.find(
      ({ rp, bp, launches, missiles }) => Math.min(rp, bp, launches, missiles.ground, missiles.air) < 0,
    );
  if (poor) return `${poor.id} has spent what it never had`;
  return !canGoOn(state) && `play cannot go on from the ${PHASE_NAMES[state.phase]} phase`;
}

const damaged = (reason: string, path: Path): ReadFailure =>
  new ReadFailure('damaged-game', `The game is damaged: ${reason}.`, { path });

function applyAll(state: GameState, events: readonly GameEvent[], path: Path): void {
  events.forEach((event, n) => {
    const objection = whyUnfit(state, event);
    if (objection) throw damaged(`this ${event.type} event does not fit, as ${objection}`, [...path, n]);
    try {
      applyEvent(state, event);
    } catch (error) {
      throw damaged(`this ${event.type} event does not fit. ${(error as Error).message.replace(/\.$/, '')}`, [
        ...path,
        n,
      ]);
    }
  });
  const objection = whyUnsound(state);
  if (objection) throw damaged(`after these events ${objection}`, path);
}

function checkNotes(state: GameState, notes: NonNullable<SalvageEntry['notes']>, path: Path): void {
  const { byHex } = gridOf(state.scenario.map);
  for (const side of SIDES) {
    for (const [id, order] of Object.entries(notes[side]?.orders ?? {})) {
      if ('hex' in order && order.hex !== null && !byHex.has(order.hex))
        throw damaged(`hex ${order.hex} is not on the map`, [...path, side, 'orders', id, 'hex']);
    }
  }
}

/** Proves that every moment of a record can be shown, and played on from. Its orders are not judged again. */
export function validateRecord({ scenario, seed, opening, entries }: SalvageRecord): void {
  const state = blankState(scenario, seed);
  applyAll(state, opening, ['opening']);
  entries.forEach(({ events, notes }, n) => {
    if (events.length > 0) applyAll(state, events, ['entries', n, 'events']);
    if (notes) checkNotes(state, notes, ['entries', n, 'notes']);
  });
}
