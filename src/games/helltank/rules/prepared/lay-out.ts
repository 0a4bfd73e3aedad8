import { bySide } from '../../../../core/sides.ts';
import { disabledCount, newPiece, placed, type Piece } from '../pieces.ts';
import type { Ruleset } from '../ruleset.ts';
import type { GameState } from '../state.ts';
import type { PreparedPiece, PreparedPosition } from './format.ts';

function pieceOf(ruleset: Ruleset, prepared: PreparedPiece, id: string): Piece {
  const { side, type, revealed = [], used = [], disabled = [], damage = 0, allowance = null } = prepared;
  const { faceDown = false, executed = false, evading = false, scouted = false } = prepared;
  const fresh = newPiece(ruleset, id, side, type, prepared.weapons);
  const weapons = fresh.weapons.map((weapon, n) => ({
    kind: weapon.kind,
    revealed: weapon.revealed || revealed.includes(n + 1) || used.includes(n + 1),
    used: used.includes(n + 1),
    disabled: disabled.includes(n + 1),
  }));
  const piece = {
    ...fresh,
    weapons,
    faceDown,
    executed,
    evading,
    scouted,
    damage,
    fired: weapons.some((weapon) => weapon.used),
  };
  const worn = damage > 0 || disabled.length > 0 || allowance !== null;
  return { ...piece, wear: worn ? { damage, disabled: disabledCount(piece), allowance } : null };
}

/** Puts a prepared position onto a blank state. */
export function layOut(
  state: GameState,
  { turn, side = 'rust', units, reserves = [], mines = [] }: PreparedPosition,
): void {
  const taken = new Set([...units, ...reserves].map(({ id }) => id));
  function piece(prepared: PreparedPiece): Piece {
    let { id } = prepared;
    for (let number = 1; id === undefined; number++) {
      const free = `${prepared.side.charAt(0)}${number}`;
      if (!taken.has(free)) taken.add((id = free));
    }
    return pieceOf(state.scenario.ruleset, prepared, id);
  }
  Object.assign(state, {
    turn,
    side,
    phase: 'execute',
    bought: bySide(() => true),
    reinforced: bySide(() => true),
  });
  state.units = units.map((unit) => placed(piece(unit), unit.hex));
  state.reserves = reserves.map((reserve) => ({
    ...piece(reserve),
    arrival: {
      turn: reserve.turn,
      early: false,
      edge: reserve.edge,
      region: reserve.region ?? 'anywhere',
      near: null,
    },
  }));
  state.mines = mines.map((mine) => ({
    side: mine.side,
    round: mine.round,
    hex: mine.hex,
    triggers: mine.triggers ?? null,
  }));
  state.mineCount = bySide((owner) => mines.filter((mine) => mine.side === owner).length);
}
