import type { ReactNode } from 'react';
import type { Picture } from '../../board/scene.ts';
import { Counter } from '../map/Counter.tsx';
import './battle.css';

export interface TrayPiece {
  readonly id: string;
  readonly name: string;
  readonly picture: Picture;
}

interface Props {
  /** What holds them, in a word or two. */
  readonly title: string;
  readonly pieces: readonly TrayPiece[];
  readonly selected: readonly string[];
  readonly onSelect: (ids: readonly string[]) => void;
}

/** Pieces that are out of sight on the map, at its edge. Each press adds one to those picked from here, or takes it out. */
export function Tray({ title, pieces, selected, onSelect }: Props): ReactNode {
  const all = pieces.map(({ id }) => id);
  const picked = all.filter((id) => selected.includes(id));
  const whole = picked.length === all.length;
  return (
    <div className="tray" role="group" aria-label={`Inside ${title}`}>
      <b aria-hidden="true">In {title}</b>
      {all.length > 1 && (
        <button aria-pressed={whole} onClick={() => onSelect(whole ? [] : all)}>
          All {all.length}
        </button>
      )}
      {pieces.map(({ id, name, picture }) => (
        <button
          key={id}
          aria-label={`Take out ${name}`}
          aria-pressed={picked.includes(id)}
          onClick={() =>
            onSelect(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id])
          }
        >
          <Counter picture={picture} size={42} />
        </button>
      ))}
    </div>
  );
}
