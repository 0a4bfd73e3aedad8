import type { ReactNode } from 'react';
import { swatchPicture } from '../../../art/swatches.ts';
import { LIMITS } from '../../../files/limits.ts';
import { useTheme } from '../../appearance.ts';
import { Choice } from '../../kit/Choice.tsx';
import { useEditor, useEditorTool, useGameEditor } from '../editor-context.ts';
import { FieldNote, Fold } from '../fields/layout.tsx';
import { PartFields } from '../fields/PartFields.tsx';
import { ToolButton } from '../fields/ToolButton.tsx';
import { TypedHexes } from '../fields/TypedHexes.tsx';
import type { EditorTab } from '../parts.ts';
import { mapTools } from './map-tools.ts';
import { OutlineFields } from './OutlineFields.tsx';
import { Overlays } from './Overlays.tsx';
import { Places } from './Places.tsx';
import { ScanFields } from './ScanFields.tsx';

const LEVELS = Array.from({ length: LIMITS.elevation + 1 }, (_, level) => level);

function MapPanel(): ReactNode {
  const theme = useTheme();
  const editor = useEditor();
  const { towns } = useGameEditor().parts;
  const brush = useEditorTool((state) => state.brush);
  return (
    <div className="stack">
      <div className="tool-grid four" role="group" aria-label="Map tools">
        {mapTools(towns).map(({ swatch, ...tool }) => (
          <ToolButton key={tool.label} {...tool} picture={swatchPicture(swatch, theme)} />
        ))}
      </div>
      <fieldset className="choice">
        <legend>Elevation (0 is flat ground)</legend>
        <div className="levels">
          {LEVELS.map((level) => (
            <ToolButton
              key={level}
              tool={{ kind: 'elevation', level }}
              label={`Elevation ${level}`}
              short={String(level)}
            />
          ))}
        </div>
      </fieldset>
      <Choice
        label="Brush"
        value={brush}
        options={{ hex: 'One hex', wide: 'Seven hexes', fill: 'Fill an area' }}
        onChange={(next) => editor.setBrush(next)}
      />
      <TypedHexes />
      <FieldNote>With a tool in hand, move the map with two fingers or the right mouse button.</FieldNote>
      <Overlays />
      <Fold title="Trace a scan" closed>
        <ScanFields />
      </Fold>
      <Fold title="Place names" closed>
        <Places />
      </Fold>
      <Fold title="Size and outline" closed>
        <OutlineFields />
      </Fold>
      <Fold title="This map" closed>
        <PartFields part="map" />
      </Fold>
    </div>
  );
}

export const MAP_TAB: EditorTab = { name: 'Map', Panel: MapPanel, board: 'needed' };
