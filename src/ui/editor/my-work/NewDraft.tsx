import { useState, type ReactNode } from 'react';
import { LIMITS } from '../../../files/limits.ts';
import { HELLTANK_MAP } from '../../../hex/helltank-map.ts';
import type { DraftContent } from '../../../storage/draft-entry.ts';
import { ownCopy } from '../../../store/editor/content.ts';
import { blankMap, clearedMap } from '../../../store/editor/outline-edits.ts';
import { useApp } from '../../app-context.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { greyed } from '../../kit/greyed.ts';
import { NumberInput } from '../fields/inputs.tsx';
import { FieldNote, Labelled } from '../fields/layout.tsx';
import { startDraft } from '../new-draft.ts';
import type { StartingPoint } from '../parts.ts';

function Start({
  content,
  note,
  children,
}: {
  content: () => DraftContent;
  note: string;
  children: string;
}): ReactNode {
  const app = useApp();
  return (
    <button className="start-button" onClick={() => void startDraft(app, content())}>
      <b>{children}</b> <span className="muted small">{note}</span>
    </button>
  );
}

interface NewFromProps {
  readonly kind: string;
  readonly starts: readonly StartingPoint[];
  /** The player's drafts of this kind. Those of the same game are offered too. */
  readonly own: readonly DraftContent[];
  readonly onClose: () => void;
}

const briefingOf = (content: DraftContent): string => ('briefing' in content ? String(content.briefing) : '');

export function NewFrom({ kind, starts, own, onClose }: NewFromProps): ReactNode {
  const ownStarts = own
    .filter(({ format }) => format === starts[0]?.content.format)
    .map((content) => ({ content, note: briefingOf(content) }));
  return (
    <Dialog title={`Start ${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${kind} from`} onClose={onClose}>
      <div className="item-list">
        {[...starts, ...ownStarts].map(({ content, note }, n) => (
          <Start key={n} content={() => ownCopy(content, `${content.name} (copy)`)} note={note}>
            {content.name}
          </Start>
        ))}
      </div>
      {kind === 'scenario' && (
        <FieldNote>To start from a moment of a game or a replay, open it and use its menu.</FieldNote>
      )}
    </Dialog>
  );
}

/** On a smaller map, two sides could not each have a base with clear hexes all round it. */
const LEAST = 4;
const SIZES = { min: LEAST, max: LIMITS.mapSize, whole: true };

export function NewMap({ onClose }: { onClose: () => void }): ReactNode {
  const app = useApp();
  const [size, setSize] = useState({ across: 20, down: 20 });
  const fits = (hexes: number): boolean =>
    Number.isInteger(hexes) && hexes >= SIZES.min && hexes <= SIZES.max;
  const valid = fits(size.across) && fits(size.down);
  return (
    <Dialog title="Start a map from" onClose={onClose}>
      <div className="item-list">
        <Start content={() => ownCopy(HELLTANK_MAP, 'My Helltank')} note="Correct it hex by hex.">
          Our Helltank map
        </Start>
        <Start
          content={() => ownCopy(clearedMap(HELLTANK_MAP), 'My Helltank')}
          note="The same hex numbers and no terrain, for copying a printed map."
        >
          An empty Helltank grid
        </Start>
      </div>
      <form
        className="field-grid three"
        onSubmit={(event) => {
          event.preventDefault();
          if (valid) void startDraft(app, ownCopy(blankMap(HELLTANK_MAP, size.across, size.down), 'My map'));
        }}
      >
        {(['across', 'down'] as const).map((way) => (
          <Labelled key={way} label={`Hexes ${way}`}>
            <NumberInput
              value={size[way]}
              range={SIZES}
              aria-invalid={!fits(size[way])}
              onChange={(hexes) => setSize({ ...size, [way]: hexes })}
            />
          </Labelled>
        ))}
        <button type="submit" {...greyed(!valid && 'Give a width and a height that a map can have.')}>
          Blank map
        </button>
      </form>
      <p className={valid ? 'muted small' : 'bad'} role="status">
        A blank map has {SIZES.min} to {SIZES.max} hexes each way.
      </p>
    </Dialog>
  );
}
