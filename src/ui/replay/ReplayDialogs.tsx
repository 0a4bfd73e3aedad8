import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { SIDE_NAMES, type Viewer } from '../../core/sides.ts';
import { SALVAGE_RULES } from '../../games/salvage-wars/rules/contract.ts';
import { openRule } from '../../store/help.ts';
import type { Replay } from '../../store/replay.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { KeySheet } from '../kit/KeySheet.tsx';
import { SettingsFields } from '../kit/SettingsFields.tsx';
import { PATHS } from '../paths.ts';
import { exportGame } from '../play/export-game.ts';
import { BattleReport } from './BattleReport.tsx';
import { BranchDialog } from './BranchDialog.tsx';
import { editAsScenario, savePicture } from './export.ts';
import { KEY_HELP } from './keys.ts';

export type DialogName = 'menu' | 'report' | 'branch' | 'keys';

interface Props {
  replay: Replay;
  savedAs: string | null;
  shown: DialogName | null;
  open: (dialog: DialogName | null) => void;
}

/** The safe answer has the focus, so that a stray Enter shows nothing. */
function SecretsQuestion({ viewer, answer }: { viewer: Viewer; answer: (yes: boolean) => void }): ReactNode {
  const whose = viewer === 'rust' || viewer === 'cobalt' ? `${SIDE_NAMES[viewer]}’s` : 'both sides’';
  const actions = (
    <>
      <button onClick={() => answer(true)}>Show the secrets</button>
      <button className="primary" data-autofocus onClick={() => answer(false)}>
        Keep them hidden
      </button>
    </>
  );
  return (
    <Dialog title={`Show ${whose} secrets?`} onClose={() => answer(false)} actions={actions}>
      <p>This game is not finished. Seeing {whose} programs could spoil it.</p>
    </Dialog>
  );
}

function Menu({ replay, savedAs, open }: Props): ReactNode {
  const item = (label: string, run: () => unknown): ReactNode => (
    <button
      onClick={() => {
        open(null);
        run();
      }}
    >
      {label}
    </button>
  );
  return (
    <Dialog title={replay.record.name} onClose={() => open(null)}>
      <div className="row">
        {savedAs && !replay.finished && (
          <a className="button" href={PATHS.game(savedAs)}>
            Continue the game
          </a>
        )}
        {item('Save the board as PNG', () => savePicture(replay))}
        {item('Edit as scenario', () => editAsScenario(replay))}
        {item('Export', () => exportGame(SALVAGE_RULES, replay.record))}
        {item('Rules', () => openRule())}
        {item('Keys', () => open('keys'))}
      </div>
      <h3>Settings</h3>
      <SettingsFields />
    </Dialog>
  );
}

export function ReplayDialogs(props: Props): ReactNode {
  const { replay, shown, open } = props;
  const question = useStore(replay.store, (state) => state.question);
  const close = (): void => open(null);
  if (question) return <SecretsQuestion viewer={question.viewer} answer={(yes) => replay.answer(yes)} />;
  switch (shown) {
    case 'menu':
      return <Menu {...props} />;
    case 'report':
      return <BattleReport record={replay.outline.record} onJump={(at) => replay.seek(at)} onClose={close} />;
    case 'branch':
      return <BranchDialog replay={replay} onClose={close} />;
    case 'keys':
      return <KeySheet keys={KEY_HELP.map(([keys, action]) => ({ keys, action }))} onClose={close} />;
    case null:
      return null;
  }
}
