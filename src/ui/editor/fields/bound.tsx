import type { ReactNode } from 'react';
import { LIMITS } from '../../../files/limits.ts';
import { rangeOf } from '../../../games/salvage-wars/content/fields.ts';
import { endRun, setValue, typeValue, useEditor } from '../../../store/editor/editor.ts';
import { startsWith, valueAt, type Path } from '../../../store/editor/paths.ts';
import { WithGlossary } from '../../kit/Abbr.tsx';
import { Check } from '../../kit/Choice.tsx';
import { NumberInput, Select } from './inputs.tsx';
import type { Options } from './options.ts';

// Controls that show and edit the value at a path into the open scenario.

interface Bound {
  path: Path;
  label: string;
}

export const useValue = (path: Path): unknown => useEditor(({ scenario }) => valueAt(scenario, path));

/** `data-path` lets a problem lead to its control. */
function useMarks({ path, label }: Bound): {
  'aria-label': string;
  'aria-invalid': boolean;
  'data-path': string;
  'data-tip'?: string;
} {
  const fault = useEditor(
    ({ problems }) =>
      problems.find((each) => each.severity === 'error' && startsWith(each.path, path))?.message,
  );
  return {
    'aria-label': label,
    'aria-invalid': fault !== undefined,
    'data-path': path.join('.'),
    'data-tip': fault,
  };
}

/** A number that the scenario leaves out shows as 0. */
export function NumberAt({ blank, ...bound }: Bound & { blank?: string }): ReactNode {
  const { path } = bound;
  const value = useValue(path) as number | null | undefined;
  return (
    <NumberInput
      {...useMarks(bound)}
      value={value === undefined ? 0 : value}
      range={rangeOf(path)}
      blank={blank}
      onChange={(next) => typeValue(path, next)}
      onBlur={endRun}
    />
  );
}

export function TextAt({ long = false, ...bound }: Bound & { long?: boolean }): ReactNode {
  const Input = long ? 'textarea' : 'input';
  return (
    <Input
      {...useMarks(bound)}
      value={useValue(bound.path) as string}
      rows={long ? 5 : undefined}
      maxLength={long ? LIMITS.briefing : LIMITS.name}
      onChange={({ target }) => typeValue(bound.path, target.value)}
      onBlur={endRun}
    />
  );
}

interface SelectAtProps<T> extends Bound {
  options: Options<T>;
  /** What it means when the scenario leaves the value out. */
  unset?: T;
  onChange?: (value: T) => void;
}

export function SelectAt<T>({ options, unset, onChange, ...bound }: SelectAtProps<T>): ReactNode {
  const value = (useValue(bound.path) ?? unset ?? null) as T;
  return (
    <Select
      {...useMarks(bound)}
      value={value}
      options={options}
      onChange={onChange ?? ((next) => setValue(bound.path, next))}
    />
  );
}

export function CheckAt({ path, label }: Bound): ReactNode {
  return (
    <Check checked={useValue(path) === true} onChange={(checked) => setValue(path, checked)}>
      <WithGlossary quiet>{label}</WithGlossary>
    </Check>
  );
}
