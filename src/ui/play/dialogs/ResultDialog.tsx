import type { ReactNode } from 'react';
import type { Side } from '../../../core/sides.ts';
import { soloSide, type Snapshot } from '../../../match/match.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { PlayerName } from '../../kit/PlayerName.tsx';
import { PATHS } from '../../paths.ts';
import { navigate } from '../../routes.ts';
import type { PlayExtras } from '../../screen.ts';
import { useSession, useSnapshot } from '../session-context.ts';

function titleOf(snapshot: Snapshot, winner: Side | null): ReactNode {
  if (!winner) return 'A draw';
  const { name, control } = snapshot.details.players[winner];
  const solo = soloSide(snapshot);
  if (solo === winner) return 'You win!';
  if (solo && control !== 'human') return 'The computer wins';
  return (
    <>
      <PlayerName side={winner} name={name} /> wins
    </>
  );
}

/** Who won, the game's own account of how, and where to go next. */
export function ResultDialog({
  ending,
  children,
}: Pick<PlayExtras, 'ending'> & { children: ReactNode }): ReactNode {
  const session = useSession();
  const snapshot = useSnapshot();
  const { savedAs } = session;
  const { outcome } = snapshot.status;
  if (!outcome) return null;
  const actions = (
    <>
      <a className="button" href={PATHS.home}>
        Home
      </a>
      {ending?.actions ?? (
        <a className="button" href={PATHS.newGameOf(session.game.id)}>
          New game
        </a>
      )}
      {savedAs && (
        <>
          <a className="button" href={PATHS.report(savedAs)}>
            Battle report
          </a>
          <button className="primary" data-autofocus onClick={() => navigate(PATHS.replay(savedAs))}>
            Replay
          </button>
        </>
      )}
    </>
  );
  return (
    <Dialog
      title={titleOf(snapshot, outcome.winner)}
      onClose={() => session.showDialog(null)}
      actions={actions}
    >
      {children}
      {ending?.note}
    </Dialog>
  );
}
