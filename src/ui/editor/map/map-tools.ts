import type { Swatch } from '../../../art/swatches.ts';
import { capital } from '../../../core/text.ts';
import { terrainWord, type Towns } from '../../../hex/terrain.ts';
import type { Tool } from '../../../store/editor/tools.ts';

interface MapTool {
  readonly label: string;
  readonly tool: Tool;
  readonly swatch: Swatch;
  readonly shortcut: string;
}

export const mapTools = (towns: Towns = 'ruined'): readonly MapTool[] => [
  { label: 'Clear', tool: { kind: 'terrain', terrain: 'clear' }, swatch: 'clear', shortcut: 'c' },
  { label: 'Woods', tool: { kind: 'terrain', terrain: 'woods' }, swatch: 'woods', shortcut: 'w' },
  {
    label: capital(terrainWord('town', towns)),
    tool: { kind: 'terrain', terrain: 'town' },
    swatch: towns === 'whole' ? 'town' : 'ruins',
    shortcut: 'u',
  },
  { label: 'Canal', tool: { kind: 'terrain', terrain: 'canal' }, swatch: 'water', shortcut: 'a' },
  { label: 'Hill', tool: { kind: 'elevation', level: 1 }, swatch: 'hill', shortcut: 'h' },
  { label: 'Cliff', tool: { kind: 'cliff' }, swatch: 'cliff', shortcut: 'f' },
  { label: 'Road', tool: { kind: 'road' }, swatch: 'road', shortcut: 'r' },
  { label: 'Lift road', tool: { kind: 'unroad' }, swatch: 'clear', shortcut: 'l' },
];
