import { useState, type InputHTMLAttributes, type KeyboardEvent, type ReactNode } from 'react';
import type { Range } from '../../../core/fields.ts';
import { typedNumber } from '../../../store/editor/typed.ts';
import type { Options } from './options.ts';

interface NumberProps extends Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'onChange'> {
  value: number | null;
  range?: Range | null;
  /** What an empty box means. Without it, the box must hold a number. */
  blank?: string;
  onChange: (value: number | null) => void;
}

const STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** Reports each number as it is typed. Other text stays in the box, marked, until the box is left. */
export function NumberInput({ value, range, blank, onChange, onBlur, ...rest }: NumberProps): ReactNode {
  const [typed, setTyped] = useState<{ text: string; value: number | null } | null>(null);
  const text = typed?.value === value ? typed.text : String(value === null ? '' : +value.toFixed(4));
  const isBlank = (given: string): boolean => blank !== undefined && given.trim() === '';
  const signed = (range?.min ?? -1) < 0;

  function type(given: string): void {
    const next = isBlank(given) ? null : (typedNumber(given) ?? value);
    setTyped({ text: given, value: next });
    if (next !== value) onChange(next);
  }
  function step(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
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
      value={text}
      aria-invalid={rest['aria-invalid'] || (!isBlank(text) && typedNumber(text) === null)}
      onChange={(event) => type(event.target.value)}
      onKeyDown={step}
      onFocus={(event) => event.target.select()}
      onBlur={(event) => {
        setTyped(null);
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
      <button onClick={() => chosen && onPick(chosen)}>{action}</button>
    </div>
  );
}

interface EntryProps extends Omit<InputHTMLAttributes<HTMLInputElement>, 'value'> {
  value: string;
  onEnter: (text: string) => void;
}

/** For text that means nothing until it is whole. It is handed over on Enter, or when the box is left. */
export function EntryInput({ value, onEnter, ...rest }: EntryProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  function enter(): void {
    setTyped(null);
    if (typed !== null && typed !== value) onEnter(typed);
  }
  return (
    <input
      {...rest}
      autoComplete="off"
      value={typed ?? value}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={enter}
      onKeyDown={({ key }) => (key === 'Enter' ? enter() : key === 'Escape' && setTyped(null))}
    />
  );
}
