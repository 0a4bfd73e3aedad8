import { quoted } from '../../../core/text.ts';
import type { Hex } from '../../../hex/coords.ts';
import { gridOf } from '../../../hex/grid.ts';
import { terrainName, terrainWord, type Towns } from '../../../hex/terrain.ts';
import type { ScenarioEditor, ToolState } from '../../../store/editor/scenario-editor.ts';

/** What a press on the map will do now; null when it does nothing worth saying. */
export function promptFor(
  { tool, anchor, pin }: Pick<ToolState, 'tool' | 'anchor' | 'pin'>,
  towns?: Towns,
): string | null {
  switch (tool.kind) {
    case 'look':
      return null;
    case 'terrain':
      return `Press or drag to paint ${terrainWord(tool.terrain, towns)}.`;
    case 'elevation':
      return `Press or drag to set elevation ${tool.level}.`;
    case 'place':
      return `Press or drag over the hexes of ${quoted(tool.name)}.`;
    case 'unplace':
      return 'Press or drag to take hexes out of their places.';
    case 'road':
      return anchor
        ? `Press the road’s next hex, or ${anchor} again to end it.`
        : 'Drag along the road, or press its hexes in turn.';
    case 'unroad':
      return 'Drag along a road to lift it, or press a hex to clear it of roads.';
    case 'cliff':
      return anchor
        ? `Press the hex across the cliff from ${anchor}.`
        : 'Press a hexside, or the two hexes beside it, to add or remove a cliff.';
    case 'outline':
      return 'Press outside the map to add a hex, or the end of a row to remove one.';
    case 'slideScan':
      return 'Drag the scan into place.';
    case 'pinScan':
      return `Press the centre of hex ${tool.hexes[pin ? 1 : 0]} as your scan shows it.`;
    case 'erase':
      return 'Press a piece to remove it.';
    case 'game':
      return tool.prompt;
  }
}

export function describeEditedHex(
  { value: { map }, pieces }: ScenarioEditor,
  hex: Hex,
  towns?: Towns,
): string {
  const cell = gridOf(map).byHex.get(hex);
  if (!cell) return `${hex}, off the map.`;
  const facts = [
    hex,
    cell.place,
    terrainName(cell, towns),
    cell.elevation > 0 && `elevation ${cell.elevation}`,
    cell.onRoad && 'road',
    ...cell.links.map(({ cliff, to }) => cliff && `cliff toward ${to.hex}`),
    ...pieces.map((piece) => piece.hex === hex && piece.name),
  ];
  return `${facts.filter(Boolean).join(', ')}.`;
}
