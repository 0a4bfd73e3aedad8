import type { ReactNode } from 'react';
import { commandingSide } from '../../../match/match.ts';
import { openRule } from '../../../store/help.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { SettingsFields } from '../../kit/SettingsFields.tsx';
import { PATHS } from '../../paths.ts';
import { exportSession } from '../export-game.ts';
import { SendTurn } from '../SendTurn.tsx';
import { useSession, useSnapshot } from '../session-context.ts';
import { PlayerSettings } from './PlayerSettings.tsx';

export function GameMenu(): ReactNode {
  const session = useSession();
  const snapshot = useSnapshot();
  const { details, status } = snapshot;
  const close = (): void => session.showDialog(null);
  return (
    <Dialog title={details.name} onClose={close}>
      <div className="row">
        <a className="button" href={PATHS.home}>
          Home
        </a>
        <button
          onClick={() => {
            close();
            openRule();
          }}
        >
          Rules
        </button>
        <button onClick={() => session.showDialog('keys')}>Keys</button>
        {session.savedAs && (
          <a className="button" href={PATHS.replay(session.savedAs)}>
            Replay
          </a>
        )}
        <button onClick={() => exportSession(session)}>Export</button>
        <button onClick={() => session.showDialog('edit')}>Edit as scenario</button>
        {!status.outcome && commandingSide(snapshot) && (
          <button className="danger" onClick={() => session.showDialog('concede')}>
            Concede
          </button>
        )}
      </div>
      <p className="muted small">Every order is saved as you give it, so you can leave at any time.</p>
      <SendTurn />
      {session.match.hotseat && <PlayerSettings />}
      <h3>Settings</h3>
      <SettingsFields />
    </Dialog>
  );
}
