import { useState, type ReactNode } from 'react';
import { LIMITS } from '../../../files/limits.ts';
import {
  BUILT_IN_SCENARIOS,
  ORIGINAL_SCENARIOS,
} from '../../../games/salvage-wars/content/original/index.ts';
import type { Scenario } from '../../../games/salvage-wars/rules/scenario.ts';
import { HELLTANK_MAP } from '../../../hex/helltank-map.ts';
import type { Design } from '../../../store/editor/designs.ts';
import { copyOf } from '../../../store/editor/designs.ts';
import { blankMap, clearedMap } from '../../../store/editor/outline-edits.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { NumberInput } from '../fields/inputs.tsx';
import { Field, Hint } from '../fields/layout.tsx';
import { startWork } from '../import.ts';

function Start({
  design,
  note,
  children,
}: {
  design: () => Design;
  note: string;
  children: string;
}): ReactNode {
  return (
    <button className="start-button" onClick={() => void startWork(design())}>
      <b>{children}</b> <span className="muted small">{note}</span>
    </button>
  );
}

export function NewScenario({ own, onClose }: { own: readonly Scenario[]; onClose: () => void }): ReactNode {
  return (
    <Dialog title="Start a scenario from" onClose={onClose}>
      <div className="item-list">
        {[...BUILT_IN_SCENARIOS, ...own].map((scenario, n) => (
          <Start
            key={n}
            design={() => copyOf(scenario, `${scenario.name} (copy)`)}
            note={`${ORIGINAL_SCENARIOS.includes(scenario) ? 'Our own, not the variant’s. ' : ''}${scenario.briefing}`}
          >
            {scenario.name}
          </Start>
        ))}
      </div>
      <Hint>To start from a moment of a game or a replay, open it and use its menu.</Hint>
    </Dialog>
  );
}

/** The least in which each side can have a BCPC with clear hexes all round it. */
const LEAST = 4;
const SIZES = { min: LEAST, max: LIMITS.mapSize, whole: true };

export function NewMap({ onClose }: { onClose: () => void }): ReactNode {
  const [size, setSize] = useState({ across: 20, down: 20 });
  const fits = (hexes: number): boolean =>
    Number.isInteger(hexes) && hexes >= SIZES.min && hexes <= SIZES.max;
  const valid = fits(size.across) && fits(size.down);
  return (
    <Dialog title="Start a map from" onClose={onClose}>
      <div className="item-list">
        <Start design={() => copyOf(HELLTANK_MAP, 'My Helltank')} note="Correct it hex by hex.">
          Our Helltank map
        </Start>
        <Start
          design={() => copyOf(clearedMap(HELLTANK_MAP), 'My Helltank')}
          note="The same hex numbers and no terrain, for copying a printed map."
        >
          An empty Helltank grid
        </Start>
      </div>
      <form
        className="field-grid three"
        onSubmit={(event) => {
          event.preventDefault();
          if (valid) void startWork(copyOf(blankMap(HELLTANK_MAP, size.across, size.down), 'My map'));
        }}
      >
        {(['across', 'down'] as const).map((way) => (
          <Field key={way} label={`Hexes ${way}`}>
            <NumberInput
              value={size[way]}
              range={SIZES}
              aria-invalid={!fits(size[way])}
              onChange={(hexes) => setSize({ ...size, [way]: hexes })}
            />
          </Field>
        ))}
        <button type="submit" aria-disabled={!valid}>
          Blank map
        </button>
      </form>
      <p className={valid ? 'muted small' : 'bad'} role="status">
        A blank map has {SIZES.min} to {SIZES.max} hexes each way.
      </p>
    </Dialog>
  );
}
