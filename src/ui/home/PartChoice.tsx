import { useCallback, type ReactNode } from 'react';
import type { DraftContent } from '../../storage/draft-entry.ts';
import { playableDrafts } from '../../storage/drafts.ts';
import { useApp } from '../app-context.ts';
import { useLoaded } from '../kit/use-loaded.ts';

interface Props<T extends DraftContent> {
  label: string;
  /** The scenario's own, which `undefined` stands for. */
  own: T;
  value: T | undefined;
  onChange: (value: T | undefined) => void;
}

/** Offers the player's own maps or rulesets in place of a scenario's. */
export function PartChoice<T extends DraftContent>({ label, own, value, onChange }: Props<T>): ReactNode {
  const { games } = useApp();
  const parts = useLoaded(useCallback(() => playableDrafts<T>(games, own.format), [games, own.format]));
  if (!parts?.length) return null;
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
