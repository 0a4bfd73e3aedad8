import { useMemo, useState } from 'react';
import { sceneryOf } from '../../art/traces.ts';
import type { Scene } from '../../board/scene.ts';
import type { Log } from '../../match/match.ts';
import { useScreen } from '../screen.ts';
import { enemyTurnOf } from './enemy-turn.ts';
import { useSnapshot } from './session-context.ts';
import { useTold } from './told.ts';

/** The trails and battle marks of the enemy's last turn. */
export function useTraces(): Pick<Scene, 'trails' | 'pins'> {
  const screen = useScreen();
  const snapshot = useSnapshot();
  const { logLength } = useTold();
  const turn = useMemo((): Log => {
    const span = enemyTurnOf(screen, snapshot);
    return span ? snapshot.log.slice(span.from, Math.min(span.to, logLength)) : [];
  }, [screen, snapshot, logLength]);
  // The log is a new list after every order, but only other items are worth painting again.
  const [shown, setShown] = useState(turn);
  if (shown.length !== turn.length || shown.at(-1) !== turn.at(-1)) setShown(turn);
  return useMemo(() => sceneryOf(screen.traces(shown.flat())), [screen, shown]);
}
