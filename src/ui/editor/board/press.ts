import type { MapPick } from '../../../board/scene.ts';
import {
  findPlaced,
  idOf,
  movePiece,
  placedIn,
  removePiece,
  topPieceAt,
  type Placed,
} from '../../../games/salvage-wars/ui/editor/edits/position-edits.ts';
import { distance, type Hex } from '../../../hex/coords.ts';
import { edit, editPart, useEditor } from '../../../store/editor/editor.ts';
import { useHand } from '../../../store/editor/hand.ts';
import { removeHex } from '../../../store/editor/outline-edits.ts';
import { afterTool, type Tool } from '../../../store/editor/tools.ts';

export const selectedPiece = (): Placed | undefined =>
  findPlaced(useEditor.getState().scenario.position, useHand.getState().piece);

export const selectPiece = (placed: Placed): void => useHand.setState({ piece: idOf(placed) });

/** Selects the piece of a list that came to a hex last. */
function selectArrival(list: Placed['list'], hex: Hex): void {
  const { position } = useEditor.getState().scenario;
  const placed = position && placedIn(position).findLast((each) => each.list === list && each.hex === hex);
  if (placed) selectPiece(placed);
}

/** `from` is the position in which `placed` was found, if that is not the present one. */
export function moveTo(placed: Placed, hex: Hex, from = useEditor.getState().scenario.position): void {
  editPart('position', (position) => movePiece(from ?? position, placed, hex));
  // A site is known by its hex.
  if (placed.list === 'sites') selectArrival('sites', hex);
  else selectPiece(placed);
}

export function remove(placed: Placed | undefined): void {
  if (!placed) return;
  editPart('position', (position) => removePiece(position, placed));
  useHand.setState({ piece: null });
}

/** A road goes on from each press to the next; a cliff takes two neighbours. The same hex again lets go. */
function link(tool: Tool, hex: Hex): void {
  const { anchor } = useHand.getState();
  const joins = anchor !== null && anchor !== hex && (tool.kind === 'road' || distance(anchor, hex) === 1);
  if (joins) edit((scenario) => afterTool(scenario, tool, [anchor, hex]));
  useHand.setState({ anchor: anchor === hex || (joins && tool.kind === 'cliff') ? null : hex });
}

/** A click, a tap, or Enter on the map. */
export function press({ hex, piece, additive }: Omit<MapPick, 'pointer'>): void {
  const { tool, brush, tab } = useHand.getState();
  const { position } = useEditor.getState().scenario;
  const pressed = findPlaced(position, piece) ?? (position ? topPieceAt(position, hex) : undefined);
  const selected = selectedPiece();
  useHand.setState({ spotlight: [] });
  if (additive && selected) return moveTo(selected, hex);
  switch (tool.kind) {
    case 'look':
      return useHand.setState({ piece: pressed && tab === 'position' ? idOf(pressed) : null });
    case 'erase':
      return remove(pressed);
    case 'road':
    case 'cliff':
      return link(tool, hex);
    case 'outline':
      return editPart('map', (map) => removeHex(map, hex));
    default:
      edit((scenario) => afterTool(scenario, tool, [hex], brush));
      if (tool.kind === 'put') selectArrival(tool.stock.list, hex);
  }
}
