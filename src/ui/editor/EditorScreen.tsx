import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { PositionPanel } from '../../games/salvage-wars/ui/editor/position/PositionPanel.tsx';
import { RulesetPanel } from '../../games/salvage-wars/ui/editor/ruleset/RulesetPanel.tsx';
import { ScenarioPanel } from '../../games/salvage-wars/ui/editor/scenario/ScenarioPanel.tsx';
import { faultsIn } from '../../store/editor/designs.ts';
import { useEditor } from '../../store/editor/editor.ts';
import { showTab, useHand, type Tab } from '../../store/editor/hand.ts';
import { SALVAGE_WARS } from '../../games/salvage-wars/game.ts';
import { helpWith } from '../../store/help.ts';
import { KeySheet } from '../kit/KeySheet.tsx';
import { Tabs } from '../kit/Tabs.tsx';
import { BalanceDialog } from './balance/BalanceDialog.tsx';
import { EditorBoard } from './board/EditorBoard.tsx';
import { EditorBar, StorageWarning } from './EditorBar.tsx';
import { EDITOR_KEYS, undoInFields, useEditorKeys } from './keys.ts';
import { MapPanel } from './map/MapPanel.tsx';
import { Problems } from './Problems.tsx';

const TAB_NAMES: Readonly<Record<Tab, string>> = {
  scenario: 'Scenario',
  position: 'Position',
  map: 'Map',
  ruleset: 'Ruleset',
};

const PANELS: Readonly<Record<Tab, ComponentType>> = {
  scenario: ScenarioPanel,
  position: PositionPanel,
  map: MapPanel,
  ruleset: RulesetPanel,
};

/** The rulebook shows the edited values, as they last stood with no error. */
function followInHelp(): () => void {
  let release: (() => void) | undefined;
  const follow = (): void => {
    const { scenario, problems } = useEditor.getState();
    if (faultsIn(problems) === 0) release = helpWith(SALVAGE_WARS, scenario);
  };
  follow();
  const unsubscribe = useEditor.subscribe((now, before) => now.problems !== before.problems && follow());
  return () => {
    unsubscribe();
    release?.();
  };
}

export function EditorScreen(): ReactNode {
  const kind = useEditor((editor) => editor.kind);
  const tab = useHand((hand) => hand.tab);
  const pointing = useHand(({ tool, spotlight }) => tool.kind !== 'look' || spotlight.length > 0);
  const [dialog, setDialog] = useState<'balance' | 'keys' | null>(null);
  useEditorKeys(() => setDialog('keys'));
  useEffect(followInHelp, []);
  const Panel = PANELS[tab];
  const withBoard = tab !== 'ruleset' || pointing;
  return (
    <div className="editor" onKeyDown={undoInFields}>
      <EditorBar onBalance={() => setDialog('balance')} onKeys={() => setDialog('keys')} />
      <StorageWarning />
      <main
        className="editor-body"
        data-board={withBoard && (tab === 'scenario' && !pointing ? 'spare' : 'needed')}
      >
        <Tabs
          label="Parts"
          tabs={kind === 'scenario' ? TAB_NAMES : { [kind]: TAB_NAMES[kind] }}
          value={tab}
          onChange={showTab}
        >
          <Panel />
        </Tabs>
        {withBoard && <EditorBoard />}
        <Problems />
      </main>
      {dialog === 'balance' && (
        <BalanceDialog scenario={useEditor.getState().scenario} onClose={() => setDialog(null)} />
      )}
      {dialog === 'keys' && (
        <KeySheet
          keys={EDITOR_KEYS.map(([keys, action]) => ({ keys, action }))}
          onClose={() => setDialog(null)}
        />
      )}
    </div>
  );
}
