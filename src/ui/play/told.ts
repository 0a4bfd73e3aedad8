import { useStore } from 'zustand';
import type { GameTypes } from '../../core/rules.ts';
import type { Latest } from '../../match/match.ts';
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

/** Whatever gives away a result shows this and not the snapshot, so that no result comes before its die. */
export function useTold<T extends GameTypes = GameTypes>(): Told<T> {
  const screen = useScreen();
  const { store } = useSession();
  const snapshot = useStore(store, (state) => state.snapshot);
  const rerun = useStore(store, (state) => state.rerun);
  const heldAt = useStore(store, ({ toldUpTo, snapshot: { latest } }) =>
    toldUpTo !== null && latest && hasDice(screen, latest) ? toldUpTo : null,
  );
  if (rerun) return { view: rerun.before, logLength: rerun.from, behind: true };
  if (heldAt !== null && snapshot.latest)
    return { view: snapshot.latest.before, logLength: heldAt, behind: true };
  return { view: snapshot.view, logLength: snapshot.log.length, behind: false };
}
