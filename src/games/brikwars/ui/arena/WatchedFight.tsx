import { useCallback, type ReactNode } from 'react';
import { loadKnown } from '../../../../core/catalog.ts';
import { recordSource } from '../../../../match/replay-source.ts';
import { useApp } from '../../../../ui/app-context.ts';
import { Loading } from '../../../../ui/kit/Page.tsx';
import { useLoaded } from '../../../../ui/kit/use-loaded.ts';
import { ReplayScreen } from '../../../../ui/replay/ReplayScreen.tsx';
import { recordFight } from '../../ai/simulate/watched-fight.ts';
import { BRIKWARS } from '../../game.ts';
import { armyOf, limitOf, type Fighter } from './fighters.ts';

interface Props {
  readonly entrant: Fighter;
  readonly opponent: Fighter;
  readonly seed: number;
  /** The arena's address. */
  readonly back: string;
}

/** One fight as a replay. Its seed settles all of it, so nothing is stored, and a reload gives the same fight. */
export default function WatchedFight({ entrant, opponent, seed, back }: Props): ReactNode {
  const { screens } = useApp();
  const [ours, theirs, limit] = [entrant.content, opponent.content, limitOf(opponent)];
  const replay = useLoaded(
    useCallback(async () => {
      const screen = await loadKnown(screens, BRIKWARS.id);
      const record = recordFight(armyOf(ours, limit), armyOf(theirs, limit), seed);
      return { screen, parts: await screen.replay(), source: recordSource(screen.game.rules, record) };
    }, [screens, ours, theirs, limit, seed]),
  );
  return replay ? <ReplayScreen {...replay} backTo={back} backLabel="Back to the arena" /> : <Loading />;
}
