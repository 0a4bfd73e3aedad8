import type { ReactNode } from 'react';
import { useDraft } from '../../../../../ui/editor/editor-context.ts';
import { SelectAt, TextAt, useMarks, useValue, type Bound } from '../../../../../ui/editor/fields/bound.tsx';
import { NumberInput } from '../../../../../ui/editor/fields/inputs.tsx';
import type { Options } from '../../../../../ui/editor/fields/options.ts';
import { WORKSHOP_FIELDS } from '../../../content/design-fields.ts';
import { DiceInput } from '../DiceInput.tsx';

// Labelled controls for the value at a path into the open design or army.

export function Field({
  label,
  wide,
  children,
}: {
  label: string;
  wide?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <label className={wide ? 'field wide' : 'field'}>
      <span>{label}</span>
      {children}
    </label>
  );
}

/** A number beyond what a file may hold is refused. With `blank` the box may be empty, which leaves the number out. */
export function NumberField({ blank, ...bound }: Bound & { blank?: string }): ReactNode {
  const draft = useDraft();
  const { path, label } = bound;
  const value = useValue(path) as number | undefined;
  return (
    <Field label={label}>
      <NumberInput
        {...useMarks(bound)}
        strict
        step={1}
        value={value ?? (blank === undefined ? 0 : null)}
        blank={blank}
        range={WORKSHOP_FIELDS.rangeOf(path)}
        onChange={(next) => draft.typeValue(path, next ?? undefined)}
        onBlur={() => draft.endRun()}
      />
    </Field>
  );
}

export function DiceField(bound: Bound): ReactNode {
  const draft = useDraft();
  return (
    <Field label={bound.label}>
      <DiceInput
        {...useMarks(bound)}
        value={useValue(bound.path) as string}
        onChange={(dice) => draft.typeValue(bound.path, dice)}
      />
    </Field>
  );
}

export function TextField(props: Bound & { long?: boolean }): ReactNode {
  return (
    <Field label={props.label} wide>
      <TextAt {...props} />
    </Field>
  );
}

interface MenuProps<T> extends Bound {
  readonly options: Options<T>;
  readonly unset?: T;
  readonly wide?: boolean;
  readonly onChange?: (value: T) => void;
}

export function MenuField<T>({ wide, ...select }: MenuProps<T>): ReactNode {
  return (
    <Field label={select.label} wide={wide}>
      <SelectAt {...select} />
    </Field>
  );
}

export const optionsOf = <T extends string>(labels: Readonly<Record<T, string>>): Options<T> =>
  Object.entries<string>(labels).map(([value, label]) => [value as T, label]);
