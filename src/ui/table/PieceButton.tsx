import type { ButtonHTMLAttributes, ReactNode } from 'react';
import type { Picture } from '../../board/scene.ts';
import { WithGlossary } from '../kit/Abbr.tsx';
import { Counter } from '../map/Counter.tsx';

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  picture: Picture;
  name: string;
  detail: string;
}

/** A row of a list of pieces. */
export function PieceButton({ picture, name, detail, ...rest }: Props): ReactNode {
  return (
    <button className="piece-button quiet" {...rest}>
      <Counter picture={picture} size={36} />
      <span className="grow">
        <WithGlossary quiet>{name}</WithGlossary>{' '}
        <span className="detail">
          <WithGlossary quiet>{detail}</WithGlossary>
        </span>
      </span>
    </button>
  );
}
