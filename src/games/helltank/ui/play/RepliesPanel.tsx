import { useState, type ReactNode } from 'react';
import { ROLLS } from '../../../../core/dice.ts';
import { capital, listOf } from '../../../../core/text.ts';
import { Check } from '../../../../ui/kit/Choice.tsx';
import { findUnit } from '../../rules/lookup.ts';
import { repliesFor, type Notes, type Replies } from '../../rules/notes.ts';
import { percent, unitName } from '../table/phrases.ts';
import { Unveil } from './Look.tsx';
import { nearSide, useScope } from './scope.ts';

const OP_FIRE: Readonly<Record<string, string>> = {
  ask: 'Ask me',
  ...Object.fromEntries(
    ROLLS.map((face) => [`on ${face}`, `Fire at ${percent(face)}${face < ROLLS.length ? ' or better' : ''}`]),
  ),
  never: 'Never fire',
};
const EVADE: Readonly<Record<Replies['evade'], string>> = {
  ask: 'Ask me',
  helps: 'Evade when it helps',
  never: 'Never evade',
};

function Field({
  label,
  value,
  options,
  onChange,
}: {
  label: string;
  value: string;
  options: Readonly<Record<string, string>>;
  onChange: (value: string) => void;
}): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.target.value)}>
        {Object.entries(options).map(([key, words]) => (
          <option key={key} value={key}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

function Editor({ notes }: { notes: Notes }): ReactNode {
  const scope = useScope();
  const { session, view } = scope;
  const [chosen, setChosen] = useState('');
  const pieces = [...view.units, ...view.reserves.filter(({ id }) => !findUnit(view, id))].filter(
    ({ side }) => side === nearSide(scope),
  );
  const names = Object.fromEntries(
    pieces.map((piece) => [piece.id, capital(unitName(view.scenario.ruleset, piece))]),
  );
  const id = Object.hasOwn(names, chosen) ? chosen : '';
  const { opFire, evade, idle } = id ? repliesFor(notes, id) : notes.all;
  const exceptions = Object.keys(notes.units).flatMap((each) => names[each] ?? []);
  const save = (changes: Partial<Notes>): void => void session.give([], { notes: { ...notes, ...changes } });
  const change = (changes: Partial<Replies>): void =>
    save(
      id
        ? { units: { ...notes.units, [id]: { ...notes.units[id], ...changes } } }
        : { all: { ...notes.all, ...changes } },
    );
  return (
    <>
      <Field label="Replies for" value={id} options={{ '': 'All my units', ...names }} onChange={setChosen} />
      <div className="program-choices">
        <Field
          label="When an enemy moves"
          value={typeof opFire === 'number' ? `on ${opFire}` : opFire}
          options={OP_FIRE}
          onChange={(value) =>
            change({
              opFire: value === 'ask' || value === 'never' ? value : Number(value.slice('on '.length)),
            })
          }
        />
        <Field
          label="When fired on"
          value={evade}
          options={EVADE}
          onChange={(value) => change({ evade: value as Replies['evade'] })}
        />
      </div>
      <Check checked={idle} onChange={(on) => change({ idle: on })}>
        Idle: do nothing, once only idle units are left to execute
      </Check>
      {id && Object.hasOwn(notes.units, id) && (
        <button
          onClick={() =>
            save({ units: Object.fromEntries(Object.entries(notes.units).filter(([each]) => each !== id)) })
          }
        >
          Reply as all my units do
        </button>
      )}
      {exceptions.length > 0 && (
        <p className="muted small">With replies of their own: {listOf(exceptions)}.</p>
      )}
    </>
  );
}

/** A side's private standing replies. */
export function RepliesPanel(): ReactNode {
  const { snapshot, view, acting } = useScope();
  const { notes } = snapshot;
  return (
    <div className="stack">
      {notes && view.viewer !== 'public' && <Editor key={view.viewer} notes={notes} />}
      {acting && view.viewer === 'public' && <Unveil ids={[]}>Your standing replies are private.</Unveil>}
      <p className="muted small">
        Standing replies answer pauses for you, so that play need not wait. Online, they work while you are
        away.
      </p>
    </div>
  );
}
