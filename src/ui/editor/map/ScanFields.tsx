import { useRef, type ReactNode } from 'react';
import type { Range } from '../../../core/fields.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { Placement, Scan } from '../../../storage/draft-entry.ts';
import { useDraftState, useEditor } from '../editor-context.ts';
import { HexForm } from '../fields/HexForm.tsx';
import { NumberInput } from '../fields/inputs.tsx';
import { FieldNote, Labelled } from '../fields/layout.tsx';
import { ToolButton } from '../fields/ToolButton.tsx';
import { OverlayCheck } from './Overlays.tsx';
import { chooseScan, fitScan } from './scan-file.ts';

const span = (min: number, max: number): Range => ({ min, max, whole: false });

/** `shown` is how many of the box's units make one of the placement's. */
const NUMBERS: readonly { key: keyof Placement; label: string; shown: number; step: number; range: Range }[] =
  [
    { key: 'x', label: 'Across', shown: 1, step: 2, range: span(-99_999, 99_999) },
    { key: 'y', label: 'Down', shown: 1, step: 2, range: span(-99_999, 99_999) },
    { key: 'scale', label: 'Scale, %', shown: 100, step: 0.1, range: span(0.1, 99_999) },
    { key: 'rotation', label: 'Rotation, °', shown: 1, step: 0.1, range: span(-360, 360) },
  ];

function PlacementFields({ scan }: { scan: Scan }): ReactNode {
  const editor = useEditor();
  function lineUp([one, other, third]: readonly Hex[]): string | null {
    if (!one || !other || one === other || third) return 'Type two different hex numbers.';
    editor.takeTool({ kind: 'pinScan', hexes: [one, other] });
    editor.showOverlay('scan', true);
    return null;
  }
  return (
    <>
      <OverlayCheck name="scan">
        Show the scan <kbd>S</kbd>
      </OverlayCheck>
      <HexForm
        label="Two hexes far apart, to find on the scan"
        example="0412 2926"
        action="Line up"
        onHexes={lineUp}
      />
      <div className="field-grid four">
        {NUMBERS.map(({ key, label, shown, step, range }) => (
          <Labelled key={key} label={label}>
            <NumberInput
              value={+(scan[key] * shown).toFixed(2)}
              step={step}
              range={range}
              onBlur={() => editor.endRun()}
              strict
              onChange={(value) =>
                value !== null && editor.setScan({ ...scan, [key]: value / shown }, `scan ${key}`)
              }
            />
          </Labelled>
        ))}
      </div>
      <Labelled label="Opacity">
        <input
          type="range"
          max={1}
          step={0.05}
          value={scan.opacity}
          onChange={({ target }) =>
            editor.setScan({ ...scan, opacity: target.valueAsNumber }, 'scan opacity')
          }
          onBlur={() => editor.endRun()}
        />
      </Labelled>
      <div className="row">
        <ToolButton tool={{ kind: 'slideScan' }} label="Drag the scan" />
        <button onClick={() => void fitScan(editor, scan.image)}>Fit to the map</button>
        <button className="danger" onClick={() => editor.setScan(null)}>
          Remove
        </button>
      </div>
    </>
  );
}

export function ScanFields(): ReactNode {
  const editor = useEditor();
  const scan = useDraftState((state) => state.scan);
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <FieldNote>
        Lay a scan or photo of your own map under the grid. It stays in this browser, and no export holds it.
      </FieldNote>
      <button onClick={() => picker.current?.click()}>
        {scan ? 'Choose another picture' : 'Choose a picture'}
      </button>
      <input
        ref={picker}
        type="file"
        accept="image/*"
        aria-label="Scan"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void chooseScan(editor, file);
          target.value = '';
        }}
      />
      {scan && <PlacementFields scan={scan} />}
    </>
  );
}
