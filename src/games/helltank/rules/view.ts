import { withoutPosition } from '../../../core/open-scenario.ts';
import { seesSecretsOf, type Side, type Viewer } from '../../../core/sides.ts';
import type { Piece } from './pieces.ts';
import { copyKnownState, type KnownState, type Pause } from './state.ts';

/** What one viewer may see. Not even `all` sees the dice to come. */
export interface View extends Readonly<KnownState> {
  readonly viewer: Viewer;
}

/** A unit as its enemy sees it. The MPs that a face-down unit has spent would tell its class. */
export function maskedUnit<P extends Readonly<Piece>>(piece: P, viewer: Viewer): P {
  if (seesSecretsOf(viewer, piece.side)) return piece;
  if (piece.faceDown) return { ...piece, type: null, weapons: [], ticks: 0, damage: 0, wear: null };
  if (piece.weapons.every(({ revealed }) => revealed)) return piece;
  return {
    ...piece,
    weapons: piece.weapons.map((weapon) => (weapon.revealed ? weapon : { ...weapon, kind: null })),
  };
}

export const maskedPause = (pause: Pause, mover: Side, viewer: Viewer): Pause =>
  pause.kind === 'opFire' && !seesSecretsOf(viewer, mover) ? { kind: 'opFire', rest: [] } : pause;

export function viewFor(state: KnownState, viewer: Viewer): View {
  const view = copyKnownState(state);
  const sees = ({ side }: { readonly side: Side }): boolean => seesSecretsOf(viewer, side);
  // A deployment shows only once it is done, so that the order of placing tells nothing.
  const shown =
    state.phase === 'deploy' && !sees(state)
      ? view.units.filter(({ side }) => side !== state.side)
      : view.units;
  return Object.assign(view, {
    viewer,
    scenario: withoutPosition(state.scenario),
    pause: state.pause && maskedPause(state.pause, state.side, viewer),
    units: shown.map((unit) => maskedUnit(unit, viewer)),
    reserves: state.reserves
      .filter((reserve) => sees(reserve) || reserve.scouted)
      .map((reserve) => maskedUnit(reserve, viewer)),
    mines: state.mines.filter(sees),
    departures: state.departures.map((departure) => ({
      ...departure,
      unit: maskedUnit(departure.unit, viewer),
    })),
  });
}
