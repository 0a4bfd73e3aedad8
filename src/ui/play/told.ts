import { useStore } from 'zustand';
import type { GameTypes } from '../../core/rules.ts';
import type { Latest } from '../../match/match.ts';
import type { Session, Sitting } from '../../store/session.ts';
import { useScreen, type GameScreen } from '../screen.ts';
import { useSession } from './session-context.ts';

/** The game as far as the board has told it. */
export interface Told<T extends GameTypes = GameTypes> {
  readonly view: T['view'];
  readonly logLength: number;
  /** It lags behind the game, because a die is still rolling or a turn is being played again. */
  readonly behind: boolean;
}

const rolled = new WeakMap<Latest, boolean>();

function hasDice(screen: GameScreen, latest: Latest): boolean {
  if (!rolled.has(latest)) {
    const lines = screen.describe(latest.events, latest.before.scenario);
    rolled.set(
      latest,
      lines.some(({ dice }) => dice.length > 0),
    );
  }
  return rolled.get(latest) === true;
}

/**
 * While a die rolls: how things stood before it. A game builds the scope of its prompt and its panels from this,
 * so that none of them gives away the result.
 */
export function useBeforeDie<T extends GameTypes, Selection>(
  session: Session<T, Selection>,
): Sitting<T, Selection> | null {
  const screen = useScreen();
  return useStore(session.store, ({ untold, snapshot: { latest } }) =>
    untold && latest && hasDice(screen, latest) ? untold : null,
  );
}

/** Whatever gives away a result shows this and not the snapshot, so that no result comes before its die. */
export function useTold<T extends GameTypes = GameTypes>(): Told<T> {
  const session = useSession();
  const { store } = session;
  const snapshot = useStore(store, (state) => state.snapshot);
  const rerun = useStore(store, (state) => state.rerun);
  const held = useBeforeDie(session)?.snapshot;
  if (rerun) return { view: rerun.before, logLength: rerun.from, behind: true };
  if (held) return { view: held.view, logLength: held.log.length, behind: true };
  return { view: snapshot.view, logLength: snapshot.log.length, behind: false };
}
