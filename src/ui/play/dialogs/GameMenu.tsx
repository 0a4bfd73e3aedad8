import type { ReactNode } from 'react';
import { SIDES } from '../../../core/sides.ts';
import { useScope } from '../../../games/salvage-wars/ui/play/scope.ts';
import { changeDetails, setControl } from '../../../store/game/orders.ts';
import { openRule } from '../../../store/help.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { SettingsFields } from '../../kit/SettingsFields.tsx';
import { exportGame } from '../export-game.ts';
import { ControlChoice, ScreenChoice } from '../PlayerFields.tsx';
import { closeDialog, showDialog } from './open-dialog.ts';

export function GameMenu(): ReactNode {
  const { game, own } = useScope();
  const { record } = game;
  return (
    <Dialog title={record.name} onClose={closeDialog}>
      <div className="row">
        <a className="button" href="#/">
          Home
        </a>
        <button
          onClick={() => {
            closeDialog();
            openRule();
          }}
        >
          Rules
        </button>
        <button onClick={() => showDialog('keys')}>Keys</button>
        <a className="button" href={`#/replay/${encodeURIComponent(game.id)}`}>
          Replay
        </a>
        <button onClick={() => exportGame(record)}>Export</button>
        <button onClick={() => showDialog('edit')}>Edit as scenario</button>
        {own && (
          <button className="danger" onClick={() => showDialog('concede')}>
            Concede
          </button>
        )}
      </div>
      <p className="muted small">Every order is saved as you give it, so you can leave at any time.</p>
      <h3>Players</h3>
      {SIDES.map((side) => (
        <ControlChoice
          key={side}
          side={side}
          value={record.players[side].control}
          onChange={(control) => void setControl(side, control)}
        />
      ))}
      <ScreenChoice value={record.screen} onChange={(screen) => void changeDetails(() => ({ screen }))} />
      <h3>Settings</h3>
      <SettingsFields />
    </Dialog>
  );
}
