import { useEffect, useEffectEvent, useState, type FormEvent, type ReactNode } from 'react';
import { count, quoted } from '../../../core/text.ts';
import { LIMITS } from '../../../files/limits.ts';
import type { Hex } from '../../../hex/coords.ts';
import { paintPlace, renamePlace } from '../../../store/editor/map-edits.ts';
import { LOOK } from '../../../store/editor/tools.ts';
import { notify } from '../../../store/notices.ts';
import { Confirm } from '../../kit/Dialog.tsx';
import { IconButton } from '../../kit/Icon.tsx';
import { board } from '../../map/the-board.ts';
import { useEditedScenario, useEditor, useEditorTool } from '../editor-context.ts';
import { tellIfCut } from '../fields/cut-paste.ts';
import { EntryInput } from '../fields/inputs.tsx';
import { Labelled } from '../fields/layout.tsx';
import { ToolButton } from '../fields/ToolButton.tsx';
import { useWaitingText } from '../fields/use-waiting-text.ts';

function Place({ name, hexes }: { name: string; hexes: readonly Hex[] }): ReactNode {
  const editor = useEditor();
  const [mergingInto, setMergingInto] = useState<string | null>(null);
  const size = count(hexes.length, 'hex', 'hexes');
  function rename(to: string | null, run?: string): void {
    editor.takeTool(LOOK);
    editor.editMap((map) => (to === null ? paintPlace(map, hexes, null) : renamePlace(map, name, to)), run);
  }
  function read(text: string): string | undefined {
    const to = text.trim();
    return to === '' || (to !== name && Object.hasOwn(editor.value.map.places, to)) ? undefined : to;
  }
  function enter(text: string): void {
    if (text.trim() === '')
      notify({ tone: 'refusal', text: `A place needs a name, so this is still ${quoted(name)}.` });
    else if (text.trim() !== name) setMergingInto(text.trim());
  }
  return (
    <li className="item-row">
      <EntryInput
        className="grow"
        aria-label={`Name of ${name}`}
        data-path={`map.places.${name}`}
        value={name}
        maxLength={LIMITS.name}
        read={read}
        onChange={(to) => rename(to, 'place name')}
        onEnter={enter}
      />
      <ToolButton tool={{ kind: 'place', name }} label={`Extend ${name}`} short="Extend" />
      <IconButton icon="eye" label={`Show ${name}: ${size}`} onClick={() => board.flash(hexes)} />
      <IconButton icon="close" label={`Remove ${name}`} onClick={() => rename(null)} />
      {mergingInto !== null && (
        <Confirm
          title={`Merge ${quoted(name)} into ${quoted(mergingInto)}?`}
          confirm="Merge them"
          cancel="Keep both"
          onConfirm={() => rename(mergingInto)}
          onClose={() => setMergingInto(null)}
        >
          <p>Another place has that name already. The two would become one place.</p>
        </Confirm>
      )}
    </li>
  );
}

/** A place exists only once it has a hex, so its name stays in the box until then. */
function NewPlace(): ReactNode {
  const editor = useEditor();
  const [text, setText] = useWaitingText('New place');
  const name = text.trim();
  const marking = useEditorTool(({ tool }) => tool.kind === 'place' && tool.name === name);
  const exists = useEditedScenario(({ map }) => Object.hasOwn(map.places, name));
  const clear = useEffectEvent(() => setText(''));
  useEffect(() => {
    if (marking && exists) clear();
  }, [marking, exists]);
  function begin(event: FormEvent): void {
    event.preventDefault();
    if (name === '') return notify({ tone: 'refusal', text: 'A place needs a name.' });
    if (exists)
      notify({ tone: 'info', text: `The map has ${quoted(name)} already, so you are adding hexes to it.` });
    editor.takeTool({ kind: 'place', name });
  }
  return (
    <form className="entry-row" onSubmit={begin}>
      <Labelled label="New place">
        <input
          required
          value={text}
          maxLength={LIMITS.name}
          onChange={({ target }) => setText(target.value)}
          onPaste={tellIfCut}
        />
      </Labelled>
      <button type="submit">Mark its hexes</button>
    </form>
  );
}

export function Places(): ReactNode {
  const places = Object.entries(useEditedScenario(({ map }) => map.places));
  // A row is known by its hexes, so that its box keeps the focus while the name changes.
  const twins = new Map<string, number>();
  const keyFor = (hexes: string): string =>
    `${hexes} ${twins.set(hexes, (twins.get(hexes) ?? 0) + 1).get(hexes)}`;
  return (
    <>
      <NewPlace />
      <ul className="plain-list item-list">
        {places.map(([name, hexes]) => (
          <Place key={keyFor(hexes.join())} name={name} hexes={hexes} />
        ))}
      </ul>
      <ToolButton tool={{ kind: 'unplace' }} label="Take hexes out of places" />
    </>
  );
}
