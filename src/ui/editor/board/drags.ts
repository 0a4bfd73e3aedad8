import { apart, between } from '../../../board/geometry.ts';
import type { Stroke } from '../../../board/scene.ts';
import { findPlaced } from '../../../games/salvage-wars/ui/editor/edits/position-edits.ts';
import { stepFrom, type Hex } from '../../../hex/coords.ts';
import { centreOf, HEX_RADIUS, hexAt } from '../../../hex/layout.ts';
import { lineBetween } from '../../../hex/line.ts';
import { beginDrag, edit, editPart, endDrag, setScan, useEditor } from '../../../store/editor/editor.ts';
import { takeTool, useHand } from '../../../store/editor/hand.ts';
import { cutRoads, drawRoad, hasCliff, setCliff } from '../../../store/editor/map-edits.ts';
import { addHex, removeHex } from '../../../store/editor/outline-edits.ts';
import { pinned } from '../../../store/editor/scan-placement.ts';
import { afterTool, LOOK, type Tool } from '../../../store/editor/tools.ts';
import { notify } from '../../../store/notices.ts';
import { moveTo, press } from './press.ts';

/** Hears every stage of one drag, from its start. */
type Drag = (stroke: Stroke) => void;

/** A line drawn by hand clips the corners of hexes that were not meant; only a hex's middle counts. */
const MIDDLE = HEX_RADIUS * 0.72;
const NEAR_HEXSIDE = HEX_RADIUS * 0.4;

/** Calls `step` for each new hex. A drag that never leaves its hex is a press. */
function fromHexToHex(start: Stroke, first: Hex, step: (from: Hex, to: Hex) => void, reach = Infinity): Drag {
  let last: Hex | null = null;
  return ({ stage, hex, point }) => {
    if (hex && hex !== (last ?? first) && apart(point, centreOf(hex)) < reach) {
      step(last ?? first, hex);
      last = hex;
    }
    if (stage === 'end' && !last) press({ hex: first, piece: start.piece, additive: false });
  };
}

function painting(tool: Tool, first: Hex): Drag {
  const { brush } = useHand.getState();
  let last: Hex | null = null;
  return ({ hex }) => {
    if (!hex || hex === last || (brush === 'fill' && hex !== first)) return;
    const hexes = lineBetween(last ?? hex, hex);
    last = hex;
    edit((scenario) => afterTool(scenario, tool, hexes, brush));
  };
}

function roadwork(start: Stroke, first: Hex, laying: boolean): Drag {
  const step = (from: Hex, to: Hex): void => {
    const line = lineBetween(from, to);
    useHand.setState({ anchor: null });
    editPart('map', (map) =>
      laying
        ? drawRoad(map, line)
        : cutRoads(map, (one, other) => line.includes(one) && line.includes(other)),
    );
  };
  return fromHexToHex(start, first, step, MIDDLE);
}

function hexsideAt({ hex, direction, point }: Stroke): [Hex, Hex] | null {
  const other = hex && stepFrom(hex, direction);
  if (!hex || !other) return null;
  return apart(point, between(centreOf(hex), centreOf(other))) < NEAR_HEXSIDE ? [hex, other] : null;
}

/** The first hexside decides whether the drag raises cliffs or levels them. */
function cliffwork(start: Stroke): Drag | null {
  const first = hexsideAt(start);
  if (!first) return null;
  const raising = !hasCliff(useEditor.getState().scenario.map, ...first);
  return (stroke) => {
    const hexside = hexsideAt(stroke);
    if (hexside) editPart('map', (map) => setCliff(map, ...hexside, raising));
  };
}

/** It acts when the drag ends, because a board that fits the whole map would shift under the pointer. */
function reshaping(start: Stroke): Drag {
  const change = start.hex === null ? addHex : removeHex;
  const hexes = new Set<Hex>();
  return ({ stage, point }) => {
    const hex = hexAt(point);
    if (hex) hexes.add(hex);
    useHand.setState({ spotlight: [...hexes] });
    if (stage !== 'end') return;
    editPart('map', (map) => [...hexes].reduce((changed, each) => change(changed, each), map));
    useHand.setState({ spotlight: [] });
  };
}

function sliding({ point: from }: Stroke): Drag | null {
  const { scan } = useEditor.getState();
  if (!scan) return null;
  return ({ stage, point }) => {
    if (stage === 'move') setScan({ ...scan, x: scan.x + point.x - from.x, y: scan.y + point.y - from.y });
  };
}

function pinning([first, second]: readonly [Hex, Hex]): Drag {
  return ({ stage, point }) => {
    const [{ pin }, { scan }] = [useHand.getState(), useEditor.getState()];
    if (stage !== 'end' || !scan) return;
    if (!pin) return useHand.setState({ pin: { from: point, to: centreOf(first) } });
    const placed = pinned(scan, pin, { from: point, to: centreOf(second) });
    if (!placed)
      return notify({ tone: 'refusal', text: 'That is the same spot. Choose the other hex on the scan.' });
    setScan(placed);
    takeTool(LOOK);
  };
}

/** Each step starts again from the position as it was, so that passing over other pieces disturbs nothing. */
function carrying(start: Stroke): Drag | null {
  const { position } = useEditor.getState().scenario;
  const placed = findPlaced(position, start.piece);
  if (!placed || useHand.getState().tab !== 'position') return null;
  return fromHexToHex(start, placed.hex, (_from, to) => moveTo(placed, to, position), MIDDLE);
}

function dragFrom(start: Stroke): Drag | null {
  const { tool } = useHand.getState();
  switch (tool.kind) {
    case 'terrain':
    case 'elevation':
    case 'place':
    case 'unplace':
      return start.hex ? painting(tool, start.hex) : null;
    case 'road':
    case 'unroad':
      return start.hex ? roadwork(start, start.hex, tool.kind === 'road') : null;
    case 'cliff':
      return cliffwork(start);
    case 'outline':
      return reshaping(start);
    case 'slideScan':
      return sliding(start);
    case 'pinScan':
      return pinning(tool.hexes);
    default:
      return carrying(start);
  }
}

let drag: Drag | null = null;

/** Claims the drags that the tool in hand has a use for. The others pan the map. A whole drag is one undo step. */
export function onStroke(stroke: Stroke): boolean {
  if (stroke.stage === 'start' && (drag = dragFrom(stroke))) beginDrag();
  if (!drag) return false;
  drag(stroke);
  if (stroke.stage === 'end') endDrag();
  return true;
}
