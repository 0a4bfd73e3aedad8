import type { ReactNode } from 'react';
import { STANDARD_SCENARIOS } from '../../../games/salvage-wars/content/scenarios.ts';
import { withParts } from '../../../games/salvage-wars/files/with-parts.ts';
import type { Design } from '../../../store/editor/designs.ts';
import { copyOf, kindOf, scenarioFor } from '../../../store/editor/designs.ts';
import { edit, useEditor } from '../../../store/editor/editor.ts';
import { notify } from '../../../store/notices.ts';
import { addWork } from '../import.ts';
import { designsIn, useWorkList } from '../workshop/use-work-list.ts';
import { TextAt } from './bound.tsx';
import { Picker } from './inputs.tsx';
import { Field } from './layout.tsx';

function SwapPart({ part }: { part: 'map' | 'ruleset' }): ReactNode {
  const { list, refresh } = useWorkList();
  const designs = [
    STANDARD_SCENARIOS.basic[part],
    ...designsIn(list).filter((design) => kindOf(design) === part),
  ];
  const swap = (design: Design): void =>
    edit((scenario) => withParts(scenario, { [part]: scenarioFor(design)[part] }));
  async function keep(): Promise<void> {
    const { scenario, scan } = useEditor.getState();
    const { name } = scenario[part];
    await addWork(copyOf(scenario[part], name), part === 'map' ? scan : null);
    refresh();
    notify({ tone: 'info', text: `“${name}” is now in your list of ${part}s.` });
  }
  return (
    <>
      <Picker
        label={`Another ${part}`}
        action={`Use this ${part}`}
        choices={designs}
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
  const inScenario = useEditor(({ kind }) => kind === 'scenario');
  return (
    <>
      <Field>
        <TextAt path={[part, 'name']} label={`Name of the ${part}`} />
      </Field>
      {inScenario && <SwapPart part={part} />}
    </>
  );
}
