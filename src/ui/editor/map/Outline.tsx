import type { ReactNode } from 'react';
import { capital } from '../../../core/text.ts';
import { LIMITS } from '../../../files/limits.ts';
import { editPart, useEditor } from '../../../store/editor/editor.ts';
import { BORDERS, clearedMap, moveBorder, sizeOf, type Border } from '../../../store/editor/outline-edits.ts';
import { notify } from '../../../store/notices.ts';
import { IconButton } from '../../kit/Icon.tsx';
import { ToolButton } from '../fields/ToolButton.tsx';

function move(border: Border, outward: boolean): void {
  const { map } = useEditor.getState().scenario;
  const moved = moveBorder(map, border, outward);
  if (moved !== map) return editPart('map', () => moved);
  const text = outward
    ? `A map is at most ${LIMITS.mapSize} by ${LIMITS.mapSize} hexes, numbered from 0000 to 9999.`
    : 'Every row must keep at least one hex.';
  notify({ tone: 'refusal', text });
}

export function Outline(): ReactNode {
  const { width, height } = sizeOf({ rows: useEditor(({ scenario }) => scenario.map.rows) });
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
              label={`Shrink the ${border} edge`}
              onClick={() => move(border, false)}
            />
            <IconButton icon="plus" label={`Extend the ${border} edge`} onClick={() => move(border, true)} />
          </div>
        ))}
      </div>
      <div className="row">
        <ToolButton tool={{ kind: 'outline' }} label="Add or remove single hexes" />
        <button className="danger" onClick={() => editPart('map', clearedMap)}>
          Clear the map
        </button>
      </div>
    </>
  );
}
