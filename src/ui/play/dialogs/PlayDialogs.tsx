import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { enemyOf, SIDE_NAMES } from '../../../core/sides.ts';
import { viewAt } from '../../../match/history.ts';
import { commandingSide } from '../../../match/match.ts';
import { Session } from '../../../store/session.ts';
import { Confirm, Dialog } from '../../kit/Dialog.tsx';
import { KeySheet } from '../../kit/KeySheet.tsx';
import type { KeyRow } from '../../kit/use-keys.ts';
import { useScreen, type GameScreen, type PlayExtras } from '../../screen.ts';
import { withRecord } from '../export-game.ts';
import { useSession, useSnapshot } from '../session-context.ts';
import { GameMenu } from './GameMenu.tsx';
import { HandOver } from './HandOver.tsx';
import { ResultDialog } from './ResultDialog.tsx';

interface Props {
  readonly keys: readonly KeyRow[];
  readonly legend: ReactNode;
  readonly result: ReactNode;
  readonly replaced: PlayExtras['dialogs'];
  readonly ending: PlayExtras['ending'];
}

function editAsScenario(screen: GameScreen, session: Session): void {
  withRecord(session, async (record) => {
    const { editMoment } = await import('../../editor/new-draft.ts');
    await editMoment(screen, viewAt(session.game.rules, record, record.entries.length, 'all'));
  });
}

export function PlayDialogs({ keys, legend, result, replaced, ending }: Props): ReactNode {
  const session = useSession();
  const screen = useScreen();
  const snapshot = useSnapshot();
  const open = useStore(session.store, (state) => state.dialog);
  const close = (): void => session.showDialog(null);
  const conceding = commandingSide(snapshot);

  if (snapshot.handOver) return <HandOver key={snapshot.handOver} side={snapshot.handOver} />;
  if (open && replaced?.[open]) return replaced[open];
  switch (open) {
    case 'menu':
      return <GameMenu />;
    case 'keys':
      return <KeySheet keys={keys} onClose={close} />;
    case 'result':
      return <ResultDialog ending={ending}>{result}</ResultDialog>;
    case 'legend':
      return (
        <Dialog title="Legend" size="large" onClose={close}>
          {legend}
        </Dialog>
      );
    case 'concede':
      return (
        conceding && (
          <Confirm
            title={`Concede for ${SIDE_NAMES[conceding]}?`}
            confirm="Concede"
            onConfirm={() => void session.give([{ type: 'concede' }])}
            onClose={close}
          >
            <p>{SIDE_NAMES[enemyOf(conceding)]} wins at once. This cannot be undone.</p>
          </Confirm>
        )
      );
    case 'edit':
      return (
        <Confirm
          title="Make a scenario of this moment?"
          confirm="Open the editor"
          onConfirm={() => editAsScenario(screen, session)}
          onClose={close}
        >
          <p>This game stays as it is. The editor hides nothing, so it shows any secrets of either side.</p>
        </Confirm>
      );
    case null:
      return null;
  }
}
