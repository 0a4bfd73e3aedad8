import type { ReactElement } from 'react';
import { pipsOf } from '../../art/die.ts';
import { CREAM, INK } from '../../art/palette.ts';
import './pictures.css';

/** A die's face, a little taller than the text around it. */
export function Die({ value }: { readonly value: number }): ReactElement {
  return (
    <svg className="die" viewBox="-17 -17 34 34" role="img" aria-label={`die roll ${value}`}>
      <rect x={-16} y={-16} width={32} height={32} rx={7} fill={CREAM} stroke={INK} strokeWidth={2} />
      <path d={pipsOf(value)} fill={INK} />
    </svg>
  );
}
