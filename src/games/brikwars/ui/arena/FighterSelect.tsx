import type { ReactNode } from 'react';
import { isolated } from '../../../../core/text.ts';
import { nameOf } from '../workshop/wording.ts';
import { READY_MADE, type Fighter } from './fighters.ts';

interface Props {
  readonly label: string;
  readonly own: readonly Fighter[];
  readonly chosen: Fighter | undefined;
  readonly onChoose: (id: string) => void;
}

export function FighterSelect({ label, own, chosen, onChoose }: Props): ReactNode {
  const group = (title: string, fighters: readonly Fighter[], format: string): ReactNode => {
    const some = fighters.filter(({ content }) => content.format === format);
    if (some.length === 0) return null;
    return (
      <optgroup label={title}>
        {some.map(({ id, content }) => (
          <option key={id} value={id}>
            {isolated(nameOf(content))}
          </option>
        ))}
      </optgroup>
    );
  };
  return (
    <label className="row arena-select">
      {label}
      <select value={chosen?.id ?? ''} onChange={({ target }) => onChoose(target.value)}>
        {!chosen && <option value="">Choose…</option>}
        {group('Your designs', own, 'brikwars/design')}
        {group('Your armies', own, 'brikwars/army')}
        {group('Ready-made designs', READY_MADE, 'brikwars/design')}
        {group('Ready-made armies', READY_MADE, 'brikwars/army')}
      </select>
    </label>
  );
}
