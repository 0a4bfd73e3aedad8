import { ownCopy } from '../../../../store/editor/content.ts';
import { setupOrders } from '../../ai/setup.ts';
import { actInPlace } from '../../rules/act.ts';
import { isDue } from '../../rules/execution.ts';
import { newGame } from '../../rules/new-game.ts';
import { typeOf, type Piece, type Weapon } from '../../rules/pieces.ts';
import type { PreparedPiece, PreparedPosition } from '../../rules/prepared/format.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { isSetup } from '../../rules/state.ts';
import { viewFor, type View } from '../../rules/view.ts';

const isSaid = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));

/** It leaves out whatever a file need not say. */
function prepared({ scenario }: View, piece: Readonly<Piece>): PreparedPiece {
  const { id, side, faceDown, executed, evading, scouted, damage } = piece;
  const type = typeOf(piece);
  const numbers = (key: keyof Weapon): number[] =>
    piece.weapons.flatMap((weapon, n) => (weapon[key] ? [n + 1] : []));
  const chooses = scenario.ruleset.units[type].weapons.length > 1;
  const details = {
    ...(chooses && { weapons: piece.weapons.map(({ kind }) => kind), revealed: numbers('revealed') }),
    used: numbers('used'),
    disabled: numbers('disabled'),
    faceDown,
    executed,
    evading,
    scouted,
    damage,
    allowance: piece.wear?.allowance,
  };
  return {
    id,
    side,
    type,
    ...Object.fromEntries(Object.entries(details).filter(([, value]) => isSaid(value))),
  };
}

/** From a View of everything, once play has begun. */
function positionOf(view: View): PreparedPosition {
  return {
    turn: view.turn,
    side: view.side,
    units: view.units.map((unit) => ({ ...prepared(view, unit), hex: unit.hex })),
    reserves: view.reserves.flatMap((reserve) => {
      const { turn, edge, region } = reserve.arrival;
      return edge
        ? [{ ...prepared(view, reserve), turn: isDue(view, reserve) ? view.turn : turn, edge, region }]
        : [];
    }),
    mines: view.mines.map(({ triggers, ...mine }) => (triggers ? { ...mine, triggers } : mine)),
  };
}

/** The start of play after a sensible set-up for both sides. The scenario must have no error. */
export function readyPosition(scenario: Scenario, seed: number): PreparedPosition | null {
  const state = newGame({ ...scenario, position: null }, seed);
  while (isSetup(state.phase))
    if (!setupOrders(viewFor(state, state.side), seed).every((order) => actInPlace(state, order).ok))
      return null;
  const { side: _rolledFor, ...position } = positionOf(viewFor(state, 'all'));
  return position;
}

export function scenarioAt(view: View): { scenario: Scenario; note: string | null } {
  const { scenario, turn, executing, losses, departures, taken, reserves } = view;
  if (turn === 0)
    return {
      scenario: ownCopy(scenario, `${scenario.name} (copy)`),
      note: 'No turn had been played, so this scenario starts with buying.',
    };
  const hasScored =
    [losses, departures, taken.rust, taken.cobalt].some(isSaid) ||
    view.crossed.rust ||
    view.crossed.cobalt ||
    view.units.some(({ damage, wear }) => damage > (wear?.damage ?? 0));
  const notes = [
    view.outcome && 'This game was over, so it may need more units or a later last turn.',
    executing && `Unit ${executing} starts its execution again where it stands, with all its MPs.`,
    hasScored && 'The VPs scored so far are not kept.',
    reserves.some((reserve) => reserve.arrival.early && !isDue(view, reserve)) &&
      'Reinforcements are no longer rolled for.',
    reserves.some(({ scouted }) => scouted) && 'A unit on a recon may come back anywhere on its edge.',
  ];
  return {
    scenario: ownCopy({ ...scenario, position: positionOf(view) }, `${scenario.name}, turn ${turn}`),
    note: notes.filter(Boolean).join(' ') || null,
  };
}
