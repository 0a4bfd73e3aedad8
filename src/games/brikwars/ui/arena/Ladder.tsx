import type { ReactNode } from 'react';
import { LADDER } from '../../content/arena/ladder.ts';
import { Parade } from '../workshop/army/Parade.tsx';
import { points } from '../workshop/wording.ts';
import { useBeaten } from './progress.ts';

/** The five opponents, with a mark on each that has been beaten. */
export function Ladder({ chosen, onChoose }: { chosen: string; onChoose: (id: string) => void }): ReactNode {
  const beaten = useBeaten();
  return (
    <div className="arena-ladder" role="group" aria-label="Opponents, from the easiest">
      {LADDER.map(({ id, army }, n) => (
        <button key={id} aria-pressed={id === chosen} onClick={() => onChoose(id)}>
          <Parade army={army} size={56} most={1} />
          <span>
            <b>
              {n + 1}. {army.name}
            </b>{' '}
            <span className="small">
              Up to {points(army.limit)} {beaten[id]?.finished && <b className="arena-beaten">✓ Beaten</b>}
            </span>
          </span>
        </button>
      ))}
    </div>
  );
}
