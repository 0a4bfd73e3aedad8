import type { ReactNode } from 'react';
import { SIDE_NAMES, type Side } from '../../core/sides.ts';
import type { GameDetails, Player } from '../../match/record.ts';
import { Check, Choice } from '../kit/Choice.tsx';
import { useScreen } from '../screen.ts';

export function ControlChoice({
  side,
  value,
  onChange,
}: {
  side: Side;
  value: Player['control'];
  onChange: (control: Player['control']) => void;
}): ReactNode {
  const { opponents } = useScreen().game;
  return (
    <div>
      <Choice
        label={`${SIDE_NAMES[side]} is played by a person or the computer`}
        value={value}
        options={Object.fromEntries([
          ['human', 'Person'],
          ...opponents.map(({ id, name }) => [id, name] as const),
        ])}
        onChange={onChange}
      />
      <p className="muted small" aria-live="polite">
        {opponents.find(({ id }) => id === value)?.about}
      </p>
    </div>
  );
}

export function ScreenChoice({
  value,
  onChange,
}: {
  value: GameDetails['screen'];
  onChange: (screen: GameDetails['screen']) => void;
}): ReactNode {
  return (
    <Check checked={value === 'hidden'} onChange={(hidden) => onChange(hidden ? 'hidden' : 'shared')}>
      Hide the screen between two people’s turns
    </Check>
  );
}
