import { memo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Session } from '../../store/session.ts';
import { Icon } from '../kit/Icon.tsx';
import type { KeyRow } from '../kit/use-keys.ts';
import { useScreen, type GameScreen } from '../screen.ts';
import { enemyAt, enemyTurnOf } from './enemy-turn.ts';
import { useSession } from './session-context.ts';

/** Plays the enemy's last turn again, or stops doing so. */
function toggleRerun(screen: GameScreen, session: Session): void {
  const span = enemyTurnOf(screen, session.snapshot);
  if (session.store.getState().rerun) session.stopRerun();
  else if (span) void session.playLog(span.from, span.to);
}

export const rerunKey = (screen: GameScreen, session: Session): KeyRow => ({
  keys: 'W',
  action: `Watch the other side’s last ${screen.passesAfter ?? 'turn'} again`,
  run: { w: () => toggleRerun(screen, session) },
});

/** One of the tools on the map. */
export const AgainButton = memo(function AgainButton(): ReactNode {
  const screen = useScreen();
  const session = useSession();
  const playing = useStore(session.store, ({ rerun }) => rerun !== null);
  const played = useStore(session.store, ({ snapshot }) => snapshot.lastTurns[enemyAt(snapshot)] !== null);
  const spell = screen.passesAfter ?? 'turn';
  if (!played) return null;
  return (
    <button
      aria-pressed={playing}
      aria-label={`Play the last ${spell} again`}
      data-tip={`Play the other side’s last ${spell} again (W)`}
      onClick={() => toggleRerun(screen, session)}
    >
      <Icon name={playing ? 'pause' : 'play'} />
      Again
    </button>
  );
});
