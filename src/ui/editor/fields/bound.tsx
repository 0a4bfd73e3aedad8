import type { ReactNode } from 'react';
import { LIMITS } from '../../../files/limits.ts';
import { startsWith, valueAt, type ValuePath } from '../../../store/editor/paths.ts';
import { WithGlossary } from '../../kit/Abbr.tsx';
import { Check } from '../../kit/Choice.tsx';
import { useDraft, useDraftState, useGameEditor } from '../editor-context.ts';
import { tellIfCut } from './cut-paste.ts';
import { NumberInput, Select } from './inputs.tsx';
import type { Options } from './options.ts';

// Controls that show and edit the value at a path into the open draft.

export interface Bound {
  path: ValuePath;
  label: string;
}

export const useValue = (path: ValuePath): unknown => useDraftState(({ value }) => valueAt(value, path));

/** `data-path` lets a problem lead to its control. */
export function useMarks({ path, label }: Bound): {
  'aria-label': string;
  'aria-invalid': boolean;
  'data-path': string;
  'data-tip'?: string;
} {
  const error = useDraftState(
    ({ problems }) =>
      problems.find((each) => each.severity === 'error' && startsWith(each.path, path))?.message,
  );
  return {
    'aria-label': label,
    'aria-invalid': error !== undefined,
    'data-path': path.join('.'),
    'data-tip': error,
  };
}

/** An empty box is null, which means `blank`; or it leaves the number out, which means `unset`. Otherwise one that is left out shows as 0. */
export function NumberAt({ blank, unset, ...bound }: Bound & { blank?: string; unset?: string }): ReactNode {
  const draft = useDraft();
  const { path } = bound;
  const value = useValue(path) as number | null | undefined;
  return (
    <NumberInput
      {...useMarks(bound)}
      value={value === undefined && unset === undefined ? 0 : (value ?? null)}
      range={useGameEditor().parts.fields.rangeOf(path)}
      blank={blank ?? unset}
      onChange={(next) => draft.typeValue(path, unset === undefined ? next : (next ?? undefined))}
      onBlur={() => draft.endRun()}
    />
  );
}

export function TextAt({ long = false, ...bound }: Bound & { long?: boolean }): ReactNode {
  const draft = useDraft();
  const Input = long ? 'textarea' : 'input';
  return (
    <Input
      {...useMarks(bound)}
      value={(useValue(bound.path) ?? '') as string}
      onPaste={tellIfCut}
      rows={long ? 5 : undefined}
      maxLength={long ? LIMITS.briefing : LIMITS.name}
      onChange={({ target }) => draft.typeValue(bound.path, target.value)}
      onBlur={() => draft.endRun()}
    />
  );
}

interface SelectAtProps<T> extends Bound {
  options: Options<T>;
  /** What it means when the draft leaves the value out. */
  unset?: T;
  onChange?: (value: T) => void;
}

export function SelectAt<T>({ options, unset, onChange, ...bound }: SelectAtProps<T>): ReactNode {
  const draft = useDraft();
  const value = (useValue(bound.path) ?? unset ?? null) as T;
  return (
    <Select
      {...useMarks(bound)}
      value={value}
      options={options}
      onChange={onChange ?? ((next) => draft.setValue(bound.path, next))}
    />
  );
}

export function CheckAt({ path, label }: Bound): ReactNode {
  const draft = useDraft();
  return (
    <Check checked={useValue(path) === true} onChange={(checked) => draft.setValue(path, checked)}>
      <WithGlossary quiet>{label}</WithGlossary>
    </Check>
  );
}

/** A list of some of these options, kept in their order. If it is `inverted`, those that it leaves out are ticked. */
export function ListAt<T>({
  path,
  label,
  options,
  inverted = false,
}: Bound & { options: Options<T>; inverted?: boolean }): ReactNode {
  const draft = useDraft();
  const chosen = (useValue(path) ?? []) as readonly T[];
  const toggle = (toggled: T): void =>
    draft.setValue(
      path,
      options.map(([option]) => option).filter((option) => chosen.includes(option) !== (option === toggled)),
    );
  return (
    <fieldset className="choice whole-row">
      <legend>{label}</legend>
      <div className={options.some(([, name]) => name.length > 5) ? 'type-choice long' : 'type-choice'}>
        {options.map(([option, name]) => (
          <label key={String(option)}>
            <input
              type="checkbox"
              data-path={path.join('.')}
              checked={chosen.includes(option) !== inverted}
              onChange={() => toggle(option)}
            />
            <span>{name}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
