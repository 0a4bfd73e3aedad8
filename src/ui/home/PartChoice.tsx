import type { ReactNode } from 'react';

interface Props<T> {
  label: string;
  /** The scenario's own, which `undefined` stands for. */
  own: T;
  parts: readonly { readonly key: string; readonly value: T }[];
  value: T | undefined;
  onChange: (value: T | undefined) => void;
}

/** Offers the player's own maps or rulesets in place of a scenario's. */
export function PartChoice<T extends { readonly name: string }>({
  label,
  own,
  parts,
  value,
  onChange,
}: Props<T>): ReactNode {
  if (parts.length === 0) return null;
  return (
    <label className="field">
      <span>{label}</span>
      <select
        value={parts.find((part) => part.value === value)?.key ?? ''}
        onChange={(event) => onChange(parts.find(({ key }) => key === event.target.value)?.value)}
      >
        <option value="">The scenario’s: {own.name}</option>
        {parts.map((part) => (
          <option key={part.key} value={part.key}>
            {part.value.name}
          </option>
        ))}
      </select>
    </label>
  );
}
