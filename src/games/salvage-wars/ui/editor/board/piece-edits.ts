import { setAt } from '../../../../../store/editor/paths.ts';
import type { EditedPiece, PieceEdits } from '../../../../../store/editor/pieces.ts';
import type { PreparedPosition } from '../../../rules/prepared/format.ts';
import type { Scenario } from '../../../rules/scenario.ts';
import {
  findPlaced,
  idOf,
  lastArrival,
  movePiece,
  placedIn,
  removePiece,
  type Placed,
} from '../edits/position-edits.ts';
import { pieceName } from './pieces.ts';

export const editedPiece = (placed: Placed): EditedPiece => ({
  id: idOf(placed),
  hex: placed.hex,
  name: pieceName(placed),
  path: ['position', placed.list, placed.key],
});

const lists = new WeakMap<PreparedPosition, readonly EditedPiece[]>();

export const PIECE_EDITS: PieceEdits<Scenario> = {
  list({ position }) {
    if (!position) return [];
    let pieces = lists.get(position);
    if (!pieces) lists.set(position, (pieces = placedIn(position).map(editedPiece)));
    return pieces;
  },
  move(scenario, id, hex) {
    const placed = findPlaced(scenario.position, id);
    if (!scenario.position || !placed) return { scenario, id };
    const position = movePiece(scenario.position, placed, hex);
    // A site is known by its hex.
    const renamed =
      placed.list === 'sites' && position !== scenario.position && lastArrival(position, 'sites', hex);
    return { scenario: setAt(scenario, ['position'], position), id: renamed || id };
  },
  remove(scenario, id) {
    const placed = findPlaced(scenario.position, id);
    return scenario.position && placed
      ? { ...scenario, position: removePiece(scenario.position, placed) }
      : scenario;
  },
};
