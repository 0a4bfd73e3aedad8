import { use, useState, type InputHTMLAttributes, type KeyboardEvent, type ReactNode } from 'react';
import { isWithin, type Range } from '../../../core/fields.ts';
import { quoted } from '../../../core/text.ts';
import { typedNumber } from '../../../store/editor/typed.ts';
import { notify } from '../../../store/notices.ts';
import { EditingContext } from '../editor-context.ts';
import { tellIfCut } from './cut-paste.ts';
import type { Options } from './options.ts';
import { useTyping } from './use-typing.ts';

interface NumberProps extends Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'onChange'> {
  value: number | null;
  range?: Range | null;
  /** What an empty box means. Without it, the box must hold a number. */
  blank?: string;
  /** A number out of range is refused. Without this it is handed over, for the draft's checks to report. */
  strict?: boolean;
  onChange: (value: number | null) => void;
}

const STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** Reports each number as it is typed. Other text is marked, and leaves the number as it was before the typing. */
export function NumberInput({
  value,
  range,
  blank,
  strict,
  onChange,
  onBlur,
  ...rest
}: NumberProps): ReactNode {
  const limits = strict ? range : null;
  function read(text: string): number | null | undefined {
    if (blank !== undefined && text.trim() === '') return null;
    const number = typedNumber(text);
    return number === null || (limits && !isWithin(number, limits)) ? undefined : number;
  }
  const typing = useTyping(value, read, onChange);
  const shown = String(value === null ? '' : +value.toFixed(4));
  const text = typing.text ?? shown;
  const wanted = limits
    ? `a ${limits.whole ? 'whole ' : ''}number from ${limits.min} to ${limits.max}`
    : 'a number';
  const refusal = text.trim() === '' ? `This box needs ${wanted}` : `${quoted(text.trim())} is not ${wanted}`;
  const signed = (range?.min ?? -1) < 0;

  function onKeyDown(event: KeyboardEvent): void {
    typing.onKeyDown(event);
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    typing.end();
    const next = +((value ?? 0) + by * Number(rest.step ?? (range?.whole === false ? 0.1 : 1))).toFixed(4);
    onChange(Math.min(Math.max(next, range?.min ?? -Infinity), range?.max ?? Infinity));
  }
  return (
    <input
      {...rest}
      className="number-input"
      // A phone's number pad has no minus sign.
      inputMode={signed ? 'text' : range?.whole ? 'numeric' : 'decimal'}
      autoComplete="off"
      placeholder={blank}
      ref={(input) => input?.setCustomValidity(typing.unentered ? `${refusal}.` : '')}
      value={text}
      aria-invalid={rest['aria-invalid'] || typing.unentered}
      onChange={(event) => typing.type(event.target.value)}
      onKeyDown={onKeyDown}
      onFocus={(event) => event.target.select()}
      onBlur={(event) => {
        // In a form the text stays, and keeps the form from being sent.
        if (typing.unentered && event.target.form) return;
        if (typing.unentered)
          notify({ tone: 'refusal', text: `${refusal}, so it is still ${shown || 'empty'}.` });
        typing.end();
        onBlur?.(event);
      }}
    />
  );
}

interface SelectProps<T> {
  value: T;
  options: Options<T>;
  onChange: (value: T) => void;
  'aria-label'?: string;
}

export function Select<T>({ value, options, onChange, ...rest }: SelectProps<T>): ReactNode {
  return (
    <select
      {...rest}
      value={String(value)}
      onChange={({ target }) => {
        const option = options[target.selectedIndex];
        if (option) onChange(option[0]);
      }}
    >
      {options.map(([option, label]) => (
        <option key={String(option)} value={String(option)}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface PickerProps<T> {
  label: string;
  action: string;
  choices: readonly T[];
  nameOf: (choice: T) => string;
  onPick: (choice: T) => void;
}

/** It acts on its button and not on a change, since the arrow keys change a list at every step. */
export function Picker<T>({ label, action, choices, nameOf, onPick }: PickerProps<T>): ReactNode {
  const [index, setIndex] = useState(0);
  const chosen = choices[index] ?? choices[0];
  return (
    <div className="entry-row">
      <Select
        aria-label={label}
        value={index}
        options={choices.map((choice, n) => [n, nameOf(choice)])}
        onChange={setIndex}
      />
      <button onClick={() => chosen !== undefined && onPick(chosen)}>{action}</button>
    </div>
  );
}

interface EntryProps extends Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'onChange'> {
  value: string;
  /** The value that this text stands for, or undefined if it cannot be taken without a question or a refusal. */
  read: (text: string) => string | undefined;
  onChange: (value: string) => void;
  /** Gets the text that `read` would not take, on Enter or when the box is left. */
  onEnter: (text: string) => void;
}

/** For text that is not always a value, such as a name that must be unique. */
export function EntryInput({ value, read, onChange, onEnter, ...rest }: EntryProps): ReactNode {
  const typing = useTyping(value, read, onChange);
  const draft = use(EditingContext)?.draft;
  function enter(): void {
    typing.end();
    draft?.endRun();
    if (typing.unentered) onEnter(typing.text ?? '');
  }
  return (
    <input
      {...rest}
      autoComplete="off"
      value={typing.text ?? value}
      aria-invalid={rest['aria-invalid'] || typing.unentered}
      onChange={(event) => typing.type(event.target.value)}
      onPaste={tellIfCut}
      onBlur={enter}
      onKeyDown={(event) => {
        typing.onKeyDown(event);
        if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
        // Otherwise this same press would answer any question that it raises.
        event.preventDefault();
        enter();
      }}
    />
  );
}
