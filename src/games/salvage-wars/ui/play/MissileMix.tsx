import type { ReactNode } from 'react';
import { missilesText } from '../table/phrases.ts';

interface Props {
  total: number;
  air: number;
  onChange: (air: number) => void;
}

export function MissileMix({ total, air, onChange }: Props): ReactNode {
  const text = missilesText({ ground: total - air, air });
  return (
    <label className="field">
      <span>{text}</span>
      <input
        type="range"
        aria-label="Air missiles"
        aria-valuetext={text}
        min={0}
        max={total}
        value={air}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </label>
  );
}
