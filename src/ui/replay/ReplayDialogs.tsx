import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { SIDE_NAMES } from '../../core/sides.ts';
import { openRule } from '../../store/help.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { KeySheet } from '../kit/KeySheet.tsx';
import { SecretsQuestion } from '../kit/SecretsQuestion.tsx';
import { SettingsFields } from '../kit/SettingsFields.tsx';
import type { KeyRow } from '../kit/use-keys.ts';
import { exportGame } from '../play/export-game.ts';
import { BattleReport } from './BattleReport.tsx';
import { BranchDialog } from './BranchDialog.tsx';
import { canEdit, editAsScenario, savePicture } from './export.ts';
import type { ReplayDialog, Viewing } from './viewing.ts';

interface Props {
  viewing: Viewing;
  continueAt: string | undefined;
  keys: readonly KeyRow[];
  shown: ReplayDialog | null;
  open: (dialog: ReplayDialog | null) => void;
}

function Menu({ viewing, continueAt, open }: Props): ReactNode {
  const { replay, screen } = viewing;
  const { details, whole } = replay.source;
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
    <Dialog title={details.name} onClose={() => open(null)}>
      <div className="row">
        {continueAt && !replay.finished && (
          <a className="button" href={continueAt}>
            Continue the game
          </a>
        )}
        {item('Save the board as PNG', () => savePicture(viewing))}
        {canEdit(viewing) && item('Edit as scenario', () => editAsScenario(viewing))}
        {whole && item('Export', () => exportGame(screen.game.rules, whole.record))}
        {item('Rules', () => openRule())}
        {item('Keys', () => open('keys'))}
      </div>
      <h3>Settings</h3>
      <SettingsFields />
    </Dialog>
  );
}

export function ReplayDialogs(props: Props): ReactNode {
  const { viewing, keys, shown, open } = props;
  const { replay } = viewing;
  const { whole } = replay.source;
  const question = useStore(replay.store, (state) => state.question);
  const close = (): void => open(null);
  if (question) {
    const { viewer } = question;
    const whose = viewer === 'rust' || viewer === 'cobalt' ? `${SIDE_NAMES[viewer]}’s` : 'both sides’';
    return (
      <SecretsQuestion whose={whose} onAnswer={(yes) => viewing.replay.answer(yes)}>
        This game is not finished. Seeing {whose} {viewing.parts.secrets} could spoil it.
      </SecretsQuestion>
    );
  }
  switch (shown) {
    case 'menu':
      return <Menu {...props} />;
    case 'report':
      return <BattleReport viewing={viewing} onClose={close} />;
    case 'branch':
      return whole && <BranchDialog viewing={viewing} whole={whole} onClose={close} />;
    case 'keys':
      return <KeySheet keys={keys} onClose={close} />;
    case null:
      return null;
  }
}
