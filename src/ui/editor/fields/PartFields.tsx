import type { ReactNode } from 'react';
import { quoted } from '../../../core/text.ts';
import type { DraftContent } from '../../../storage/draft-entry.ts';
import { ownCopy } from '../../../store/editor/content.ts';
import { partOf } from '../../../store/editor/scenario-form.ts';
import { notify } from '../../../store/notices.ts';
import { useApp } from '../../app-context.ts';
import { useEditor, useGameEditor } from '../editor-context.ts';
import { addDraft } from '../new-draft.ts';
import { contentsIn, useDraftList } from '../my-work/use-draft-list.ts';
import { TextAt } from './bound.tsx';
import { Picker } from './inputs.tsx';
import { Labelled } from './layout.tsx';

function SwapPart({ part }: { part: string }): ReactNode {
  const editor = useEditor();
  const { parts } = useGameEditor();
  const app = useApp();
  const { format } = partOf(editor.value, part);
  const { list, refresh } = useDraftList(format);
  const choices = [...parts.builtInParts.filter((each) => each.format === format), ...contentsIn(list)];
  function swap(content: DraftContent): void {
    const before = editor.value;
    editor.edit((scenario) => parts.withPart(scenario, content));
    const note = parts.swapNote?.(before, editor.value);
    if (note) notify({ tone: 'info', text: note });
  }
  async function keep(): Promise<void> {
    const content = partOf(editor.value, part);
    await addDraft(app, ownCopy(content, content.name), part === 'map' ? editor.state.scan : null);
    refresh();
    notify({ tone: 'info', text: `${quoted(content.name)} is now in your list of ${part}s.` });
  }
  return (
    <>
      <Picker
        label={`Another ${part}`}
        action={`Use this ${part}`}
        choices={choices}
        nameOf={({ name }) => name}
        onPick={swap}
      />
      <div className="row">
        <button onClick={() => void keep()}>Copy to my {part}s</button>
      </div>
    </>
  );
}

/** The name of a map or ruleset. A scenario holds its own copy of each, so there it can also be swapped or copied out. */
export function PartFields({ part }: { part: 'map' | 'ruleset' }): ReactNode {
  return (
    <>
      <Labelled>
        <TextAt path={[part, 'name']} label={`Name of the ${part}`} />
      </Labelled>
      {useEditor().kind === 'scenario' && <SwapPart part={part} />}
    </>
  );
}

export function TitleFields(): ReactNode {
  return (
    <>
      <Labelled>
        <TextAt path={['name']} label="Name" />
      </Labelled>
      <Labelled>
        <TextAt path={['briefing']} label="Briefing" long />
      </Labelled>
    </>
  );
}
