import type { ReactElement } from 'react';
import { pipsOf } from '../../art/die.ts';
import { CREAM, INK } from '../../art/palette.ts';
import { DIE_FACES } from '../../core/dice.ts';
import './pictures.css';

/** A die's face, a little taller than the text around it. Any but a six-sided one shows a numeral. */
export function Die({
  value,
  faces = DIE_FACES,
}: {
  readonly value: number;
  readonly faces?: number;
}): ReactElement {
  if (faces !== DIE_FACES)
    return (
      <svg className="die" viewBox="-17 -17 34 34" role="img" aria-label={`d${faces} roll ${value}`}>
        <path d="M0-16L16-7V8L0 16L-16 8V-7z" fill={CREAM} stroke={INK} strokeWidth={2} />
        <text y={7} fontSize={21} fontWeight={700} textAnchor="middle" fill={INK}>
          {value}
        </text>
      </svg>
    );
  return (
    <svg className="die" viewBox="-17 -17 34 34" role="img" aria-label={`die roll ${value}`}>
      <rect x={-16} y={-16} width={32} height={32} rx={7} fill={CREAM} stroke={INK} strokeWidth={2} />
      <path d={pipsOf(value)} fill={INK} />
    </svg>
  );
}
