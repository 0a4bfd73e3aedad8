import { useCallback, type ReactNode } from 'react';
import { loadKnown } from '../../core/catalog.ts';
import { useApp } from '../app-context.ts';
import { Loading } from '../kit/Page.tsx';
import { useLoaded } from '../kit/use-loaded.ts';

/** `#/GAME/workshop` lists the player's designs for one game, and in `#/GAME/arena` they fight. */
export default function DesignerRoute({
  gameId,
  page,
}: {
  gameId: string;
  page: 'workshop' | 'arena';
}): ReactNode {
  const { designers } = useApp();
  const loaded = useLoaded(
    useCallback(async () => {
      const { Home, arena } = await loadKnown(designers, gameId);
      return { Screen: page === 'arena' ? await arena() : Home };
    }, [designers, gameId, page]),
  );
  return loaded ? <loaded.Screen /> : <Loading />;
}
