import { useEffect, useState, type ReactNode } from 'react';
import { messageOf } from '../../core/text.ts';
import { useGame } from '../../store/game/game.ts';
import { closeGame, openGame } from '../../store/game/session.ts';
import { Icon } from '../kit/Icon.tsx';
import { Loading, Page } from '../kit/Page.tsx';
import { GameScreen } from './GameScreen.tsx';

/** Opens a saved game. Give it the id as its key. */
export function GameRoute({ id, back }: { id: string; back: string | null }): ReactNode {
  const game = useGame((store) => store.game);
  const [fault, setFault] = useState<string | null>(null);
  useEffect(() => {
    openGame(id).then(
      (opened) => setFault(opened.ok ? null : opened.error.message),
      (error: unknown) => setFault(messageOf(error)),
    );
    return () => void closeGame();
  }, [id]);
  if (game?.id === id) {
    return (
      <GameScreen game={game}>
        {back && (
          <a className="button way-back dark" href={`#${back.replace(/^#/, '')}`}>
            <Icon name="back" /> Back to the editor
          </a>
        )}
      </GameScreen>
    );
  }
  if (fault === null) return <Loading />;
  return (
    <Page title="This game cannot be opened">
      <p role="alert">{fault}</p>
    </Page>
  );
}
