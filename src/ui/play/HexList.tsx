import { useState, type ReactNode } from 'react';
import type { Hex } from '../../hex/coords.ts';

interface Props {
  label: string;
  verb: string;
  hexes: readonly Hex[];
  describe: (hex: Hex) => string;
  onChoose: (hex: Hex) => void;
}

/** The map's highlighted hexes as a named list, for those who cannot see or point at it. */
export function HexList({ label, verb, hexes, describe, onChoose }: Props): ReactNode {
  const [chosen, setChosen] = useState('');
  // A Dive Bopper has some two hundred choices: they are described only once the list is in use.
  const [used, setUsed] = useState(false);
  if (hexes.length === 0) return null;
  const hex = hexes.includes(chosen) ? chosen : '';
  return (
    <div className="row">
      <select
        className="grow"
        aria-label={label}
        value={hex}
        onChange={(event) => setChosen(event.target.value)}
        onFocus={() => setUsed(true)}
        onPointerDown={() => setUsed(true)}
      >
        <option value="">
          {label} ({hexes.length})
        </option>
        {used &&
          hexes.toSorted().map((each) => (
            <option key={each} value={each}>
              {describe(each)}
            </option>
          ))}
      </select>
      <button disabled={hex === ''} onClick={() => onChoose(hex)}>
        {verb}
      </button>
    </div>
  );
}
