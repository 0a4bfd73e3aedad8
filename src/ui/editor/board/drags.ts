import { apart, between } from '../../../board/geometry.ts';
import type { Stroke } from '../../../board/scene.ts';
import { stepFrom, type Hex } from '../../../hex/coords.ts';
import { centreOf, HEX_RADIUS, hexAt } from '../../../hex/layout.ts';
import { lineBetween } from '../../../hex/line.ts';
import { cutRoads, drawRoad, hasCliff, setCliff } from '../../../store/editor/map-edits.ts';
import { addHex, removeHex } from '../../../store/editor/outline-edits.ts';
import { pinned } from '../../../store/editor/scan-placement.ts';
import { POSITION_TAB, type ScenarioEditor } from '../../../store/editor/scenario-editor.ts';
import { LOOK, type Tool } from '../../../store/editor/tools.ts';
import { notify } from '../../../store/notices.ts';

/** Hears every stage of one drag, from its start. */
type Drag = (stroke: Stroke) => void;

/** A line drawn by hand clips the corners of hexes that were not meant; only a hex's middle counts. */
const MIDDLE = HEX_RADIUS * 0.72;
const NEAR_HEXSIDE = HEX_RADIUS * 0.4;

/** Calls `step` for each new hex. A drag that never leaves its hex is a press. */
function fromHexToHex(
  editor: ScenarioEditor,
  start: Stroke,
  first: Hex,
  step: (from: Hex, to: Hex) => void,
): Drag {
  let last: Hex | null = null;
  return ({ stage, hex, point }) => {
    if (hex && hex !== (last ?? first) && apart(point, centreOf(hex)) < MIDDLE) {
      step(last ?? first, hex);
      last = hex;
    }
    if (stage === 'end' && !last) editor.press({ hex: first, piece: start.piece, additive: false });
  };
}

function painting(editor: ScenarioEditor, tool: Tool, first: Hex): Drag {
  const brush = tool.kind === 'game' ? 'hex' : editor.tools.getState().brush;
  let last: Hex | null = null;
  return ({ hex }) => {
    if (!hex || hex === last || (brush === 'fill' && hex !== first)) return;
    const hexes = lineBetween(last ?? hex, hex);
    last = hex;
    editor.applyTool(tool, hexes, brush);
    if (tool.kind === 'game' && tool.selects) editor.selectPiece(tool.selects(editor.value, hex));
  };
}

function roadwork(editor: ScenarioEditor, start: Stroke, first: Hex, laying: boolean): Drag {
  const step = (from: Hex, to: Hex): void => {
    const line = lineBetween(from, to);
    editor.setAnchor(null);
    editor.editMap((map) =>
      laying
        ? drawRoad(map, line)
        : cutRoads(map, (one, other) => line.includes(one) && line.includes(other)),
    );
  };
  return fromHexToHex(editor, start, first, step);
}

function hexsideAt({ hex, direction, point }: Stroke): [Hex, Hex] | null {
  const other = hex && stepFrom(hex, direction);
  if (!hex || !other) return null;
  return apart(point, between(centreOf(hex), centreOf(other))) < NEAR_HEXSIDE ? [hex, other] : null;
}

/** The first hexside decides whether the drag raises cliffs or levels them. */
function cliffwork(editor: ScenarioEditor, start: Stroke): Drag | null {
  const first = hexsideAt(start);
  if (!first) return null;
  const raising = !hasCliff(editor.value.map, ...first);
  return (stroke) => {
    const hexside = hexsideAt(stroke);
    if (hexside) editor.editMap((map) => setCliff(map, ...hexside, raising));
  };
}

/** It acts when the drag ends, because a board that fits the whole map would shift under the pointer. */
function reshaping(editor: ScenarioEditor, start: Stroke): Drag {
  const change = start.hex === null ? addHex : removeHex;
  const hexes = new Set<Hex>();
  return ({ stage, point }) => {
    const hex = hexAt(point);
    if (hex) hexes.add(hex);
    editor.setSpotlight([...hexes]);
    if (stage !== 'end') return;
    editor.editMap((map) => [...hexes].reduce((changed, each) => change(changed, each), map));
    editor.setSpotlight([]);
  };
}

function sliding(editor: ScenarioEditor, { point: from }: Stroke): Drag | null {
  const { scan } = editor.state;
  if (!scan) return null;
  return ({ stage, point }) => {
    if (stage === 'move')
      editor.setScan({ ...scan, x: scan.x + point.x - from.x, y: scan.y + point.y - from.y });
  };
}

function pinning(editor: ScenarioEditor, [first, second]: readonly [Hex, Hex]): Drag {
  return ({ stage, point }) => {
    const [{ pin }, { scan }] = [editor.tools.getState(), editor.state];
    if (stage !== 'end' || !scan) return;
    if (!pin) return editor.setPin({ from: point, to: centreOf(first) });
    const placed = pinned(scan, pin, { from: point, to: centreOf(second) });
    if (!placed)
      return notify({ tone: 'refusal', text: 'That is the same spot. Choose the other hex on the scan.' });
    editor.setScan(placed);
    editor.takeTool(LOOK);
  };
}

/** Each step starts again from the position as it was, so that passing over other pieces disturbs nothing. */
function carrying(editor: ScenarioEditor, start: Stroke): Drag | null {
  const { value: scenario, tab } = editor.state;
  const piece = editor.findPiece(start.piece);
  if (!piece || tab !== POSITION_TAB) return null;
  return fromHexToHex(editor, start, piece.hex, (_from, to) => editor.movePiece(piece.id, to, scenario));
}

function dragFrom(editor: ScenarioEditor, start: Stroke): Drag | null {
  const { tool } = editor.tools.getState();
  switch (tool.kind) {
    case 'terrain':
    case 'elevation':
    case 'place':
    case 'unplace':
      return start.hex ? painting(editor, tool, start.hex) : null;
    case 'road':
    case 'unroad':
      return start.hex ? roadwork(editor, start, start.hex, tool.kind === 'road') : null;
    case 'cliff':
      return cliffwork(editor, start);
    case 'outline':
      return reshaping(editor, start);
    case 'slideScan':
      return sliding(editor, start);
    case 'pinScan':
      return pinning(editor, tool.hexes);
    case 'game':
      return tool.paints && start.hex ? painting(editor, tool, start.hex) : carrying(editor, start);
    default:
      return carrying(editor, start);
  }
}

/** Claims the drags that the tool in hand has a use for. The others pan the map. A whole drag is one undo step. */
export function strokeListener(editor: ScenarioEditor): (stroke: Stroke) => boolean {
  let drag: Drag | null = null;
  return (stroke) => {
    if (stroke.stage === 'start' && (drag = dragFrom(editor, stroke))) editor.beginDrag();
    if (!drag) return false;
    drag(stroke);
    if (stroke.stage === 'end') editor.endDrag();
    return true;
  };
}
