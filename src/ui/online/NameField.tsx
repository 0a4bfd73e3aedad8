import type { ReactNode } from 'react';
import { SIDE_NAMES, type Side } from '../../core/sides.ts';
import { LIMITS } from '../../files/limits.ts';
import { usePlayerName } from './page.ts';

export const playerName = (): string => String(usePlayerName.getState().name).trim().slice(0, LIMITS.name);

export function NameField({ side }: { side: Side }): ReactNode {
  const { name } = usePlayerName();
  return (
    <label className="field">
      <span>Your name</span>
      <input
        value={name}
        dir="auto"
        autoComplete="nickname"
        placeholder={SIDE_NAMES[side]}
        maxLength={LIMITS.name}
        onChange={(event) => usePlayerName.setState({ name: event.target.value })}
      />
    </label>
  );
}
