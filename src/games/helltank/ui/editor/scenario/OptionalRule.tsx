import type { ReactNode } from 'react';
import type { HexMap } from '../../../../../hex/map.ts';
import type { ValuePath } from '../../../../../store/editor/paths.ts';
import { useValue } from '../../../../../ui/editor/fields/bound.tsx';
import { plainOptions } from '../../../../../ui/editor/fields/options.ts';
import { Check } from '../../../../../ui/kit/Choice.tsx';
import { useHelltankEditor, useScenario } from '../context.ts';
import { SelectField } from '../../../../../ui/editor/fields/labelled.tsx';

interface Props {
  path: ValuePath;
  label: string;
  /** Its terms when it is switched on. */
  start: object;
  children: ReactNode;
}

/** A special rule that is null unless it is ticked. The children are its fields. */
export function OptionalRule({ path, label, start, children }: Props): ReactNode {
  const editor = useHelltankEditor();
  const isOn = useValue(path) !== null;
  return (
    <>
      <Check checked={isOn} onChange={(on) => editor.setValue(path, on ? start : null)}>
        {label}
      </Check>
      {isOn && <div className="field-grid three">{children}</div>}
    </>
  );
}

export const somePlace = ({ places }: HexMap): string => Object.keys(places)[0] ?? 'City';

/** A place that the map lacks stays on the list, so that the error can be seen. */
export function PlaceField({ path, label }: { path: ValuePath; label: string }): ReactNode {
  const names = new Set([...Object.keys(useScenario().map.places), useValue(path) as string]);
  return <SelectField path={path} label={label} options={plainOptions([...names])} />;
}
