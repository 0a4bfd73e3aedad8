import type { ReactNode } from 'react';
import { swatchPicture } from '../../../art/swatches.ts';
import { LIMITS } from '../../../files/limits.ts';
import { useHand } from '../../../store/editor/hand.ts';
import { useTheme } from '../../appearance.ts';
import { Choice } from '../../kit/Choice.tsx';
import { Fold, Hint } from '../fields/layout.tsx';
import { PartFields } from '../fields/PartFields.tsx';
import { ToolButton } from '../fields/ToolButton.tsx';
import { TypedHexes } from '../fields/TypedHexes.tsx';
import { MAP_TOOLS } from './map-tools.ts';
import { Outline } from './Outline.tsx';
import { Overlays } from './Overlays.tsx';
import { Places } from './Places.tsx';
import { ScanFields } from './ScanFields.tsx';

const LEVELS = Array.from({ length: LIMITS.elevation + 1 }, (_, level) => level);

export function MapPanel(): ReactNode {
  const theme = useTheme();
  const brush = useHand((hand) => hand.brush);
  return (
    <div className="stack">
      <div className="tool-grid four" role="group" aria-label="Map tools">
        {MAP_TOOLS.map(({ swatch, ...tool }) => (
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
        onChange={(next) => useHand.setState({ brush: next })}
      />
      <TypedHexes />
      <Hint>With a tool in hand, move the map with two fingers or the right mouse button.</Hint>
      <Overlays />
      <Fold title="Trace a scan" closed>
        <ScanFields />
      </Fold>
      <Fold title="Place names" closed>
        <Places />
      </Fold>
      <Fold title="Size and outline" closed>
        <Outline />
      </Fold>
      <Fold title="This map" closed>
        <PartFields part="map" />
      </Fold>
    </div>
  );
}
