import type { ReactNode } from 'react';
import { capital } from '../../../core/text.ts';
import { LIMITS } from '../../../files/limits.ts';
import {
  BORDERS,
  clearedMap,
  mapSize,
  moveBorder,
  type Border,
} from '../../../store/editor/outline-edits.ts';
import type { ScenarioEditor } from '../../../store/editor/scenario-editor.ts';
import { notify } from '../../../store/notices.ts';
import { IconButton } from '../../kit/Icon.tsx';
import { useEditedScenario, useEditor } from '../editor-context.ts';
import { ToolButton } from '../fields/ToolButton.tsx';

function move(editor: ScenarioEditor, border: Border, outward: boolean): void {
  const { map } = editor.value;
  const moved = moveBorder(map, border, outward);
  if (moved !== map) return editor.editMap(() => moved);
  const text = outward
    ? `A map is at most ${LIMITS.mapSize} by ${LIMITS.mapSize} hexes, numbered from 0000 to 9999.`
    : 'Every row must keep at least one hex.';
  notify({ tone: 'refusal', text });
}

export function OutlineFields(): ReactNode {
  const editor = useEditor();
  const { width, height } = mapSize({ rows: useEditedScenario(({ map }) => map.rows) });
  return (
    <>
      <p role="status">
        {width} hexes across and {height} down.
      </p>
      <div className="field-grid">
        {BORDERS.map((border) => (
          <div key={border} className="item-row">
            <span className="grow">{capital(border)}</span>
            <IconButton
              icon="minus"
              data-repeats
              label={`Shrink the ${border} edge`}
              onClick={() => move(editor, border, false)}
            />
            <IconButton
              icon="plus"
              data-repeats
              label={`Extend the ${border} edge`}
              onClick={() => move(editor, border, true)}
            />
          </div>
        ))}
      </div>
      <div className="row">
        <ToolButton tool={{ kind: 'outline' }} label="Add or remove single hexes" />
        <button className="danger" onClick={() => editor.editMap(clearedMap)}>
          Clear the map
        </button>
      </div>
    </>
  );
}
