import { useState, type ReactNode } from 'react';
import { known } from '../../core/known.ts';
import { countErrors } from '../../store/editor/content.ts';
import type { MapScenario } from '../../store/editor/scenario-form.ts';
import { useHelpWith } from '../kit/GameInView.tsx';
import { greyed } from '../kit/greyed.ts';
import { Icon } from '../kit/Icon.tsx';
import { KeySheet } from '../kit/KeySheet.tsx';
import { Tabs } from '../kit/Tabs.tsx';
import { useKeys } from '../kit/use-keys.ts';
import { BalanceDialog } from './balance/BalanceDialog.tsx';
import { EditorBoard } from './board/EditorBoard.tsx';
import { DraftBar } from './DraftBar.tsx';
import { useDraftState, useEditor, useEditorTool, useGameEditor } from './editor-context.ts';
import { editorKeys, undoInFields } from './keys.ts';
import { ensurePlayable, playTest } from './play-test.ts';
import { Problems } from './Problems.tsx';
import { showProblem } from './show-problem.ts';

/** The rulebook shows the edited values, as they last stood with no error. */
function FollowInRulebook(): null {
  const editor = useEditor();
  const problems = useDraftState((state) => state.problems);
  const [sound, setSound] = useState<{ problems: unknown; scenario: MapScenario } | null>(null);
  if (sound?.problems !== problems && countErrors(problems) === 0)
    setSound({ problems, scenario: editor.value });
  useHelpWith(useGameEditor().screen.game, sound?.scenario);
  return null;
}

/** Edits a scenario, or a map or ruleset on its own. */
export function EditorScreen(): ReactNode {
  const editor = useEditor();
  const game = useGameEditor();
  const tab = useDraftState((state) => state.tab);
  const faulty = useDraftState(({ problems }) => countErrors(problems) > 0);
  const pointing = useEditorTool(({ tool, spotlight }) => tool.kind !== 'look' || spotlight.length > 0);
  const [dialog, setDialog] = useState<'balance' | 'keys' | null>(null);
  const keys = editorKeys(editor, tab, () => setDialog('keys'), game.parts.towns);
  useKeys(keys);
  const tabs = Object.entries(game.parts.tabs).filter(([key]) => ['scenario', key].includes(editor.kind));
  const { Panel, board: wanted } = known(game.parts.tabs[tab], `tab ${tab}`);
  const board = pointing ? 'needed' : wanted;
  return (
    <div className="editor" onKeyDown={(event) => undoInFields(editor, event)}>
      <FollowInRulebook />
      <DraftBar onKeys={() => setDialog('keys')}>
        <button
          {...greyed(faulty && 'Mend the errors first.')}
          onClick={() => ensurePlayable(game, editor) && setDialog('balance')}
        >
          Check balance
        </button>
        <button
          className="primary"
          {...greyed(faulty && 'Mend the errors first.')}
          onClick={() => playTest(game, editor)}
        >
          <Icon name="play" /> Play test
        </button>
      </DraftBar>
      <main className="editor-body" data-board={board}>
        <Tabs
          label="Parts"
          tabs={Object.fromEntries(tabs.map(([key, { name }]) => [key, name]))}
          value={tab}
          onChange={(next) => editor.showTab(next)}
        >
          <Panel />
        </Tabs>
        {board !== 'none' && <EditorBoard />}
        <Problems onShow={(problem) => showProblem(game.parts, editor, problem)} />
      </main>
      {dialog === 'balance' && <BalanceDialog scenario={editor.value} onClose={() => setDialog(null)} />}
      {dialog === 'keys' && <KeySheet keys={keys} onClose={() => setDialog(null)} />}
    </div>
  );
}
