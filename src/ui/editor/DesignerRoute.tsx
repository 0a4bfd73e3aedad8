import { useCallback, type ReactNode } from 'react';
import { loadKnown } from '../../core/catalog.ts';
import { useApp } from '../app-context.ts';
import { Loading } from '../kit/Page.tsx';
import { useLoaded } from '../kit/use-loaded.ts';

/** `#/GAME/workshop` lists the player's designs for one game. */
export default function DesignerRoute({ gameId }: { gameId: string }): ReactNode {
  const { designers } = useApp();
  const designer = useLoaded(useCallback(() => loadKnown(designers, gameId), [designers, gameId]));
  return designer ? <designer.Home /> : <Loading />;
}
