import { useState, type FormEvent, type ReactNode } from 'react';
import { count } from '../../../core/text.ts';
import { LIMITS } from '../../../files/limits.ts';
import type { Hex } from '../../../hex/coords.ts';
import { editPart, useEditor } from '../../../store/editor/editor.ts';
import { takeTool } from '../../../store/editor/hand.ts';
import { paintPlace } from '../../../store/editor/map-edits.ts';
import { LOOK } from '../../../store/editor/tools.ts';
import { IconButton } from '../../kit/Icon.tsx';
import { board } from '../../map/the-board.ts';
import { EntryInput } from '../fields/inputs.tsx';
import { Field } from '../fields/layout.tsx';
import { ToolButton } from '../fields/ToolButton.tsx';

function Place({ name, hexes }: { name: string; hexes: readonly Hex[] }): ReactNode {
  function rename(to: string | null): void {
    takeTool(LOOK);
    editPart('map', (map) => paintPlace(map, hexes, to));
  }
  return (
    <li className="item-row">
      <EntryInput
        className="grow"
        aria-label={`Name of ${name}`}
        value={name}
        maxLength={LIMITS.name}
        onEnter={(text) => text.trim() !== '' && rename(text.trim())}
      />
      <ToolButton tool={{ kind: 'place', name }} label={`Extend ${name}`} short="Extend" />
      <IconButton
        icon="eye"
        label={`Show ${name}: ${count(hexes.length, 'hex', 'hexes')}`}
        onClick={() => board.flash(hexes)}
      />
      <IconButton icon="close" label={`Remove ${name}`} onClick={() => rename(null)} />
    </li>
  );
}

export function Places(): ReactNode {
  const places = useEditor(({ scenario }) => scenario.map.places);
  const [name, setName] = useState('');
  function begin(event: FormEvent): void {
    event.preventDefault();
    if (name.trim() !== '') takeTool({ kind: 'place', name: name.trim() });
    setName('');
  }
  return (
    <>
      <form className="entry-row" onSubmit={begin}>
        <Field label="New place">
          <input
            required
            value={name}
            maxLength={LIMITS.name}
            onChange={({ target }) => setName(target.value)}
          />
        </Field>
        <button type="submit">Mark its hexes</button>
      </form>
      <ul className="plain-list item-list">
        {Object.entries(places).map(([place, hexes]) => (
          <Place key={place} name={place} hexes={hexes} />
        ))}
      </ul>
      <ToolButton tool={{ kind: 'unplace' }} label="Take hexes out of places" />
    </>
  );
}
