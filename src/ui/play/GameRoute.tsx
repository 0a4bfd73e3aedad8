import { useEffect, useState, type ReactNode } from 'react';
import { loadFrom } from '../../core/catalog.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { messageOf } from '../../core/text.ts';
import { openSavedGame, type SavedGame } from '../../storage/games.ts';
import { playMissedTurn } from '../../store/missed-turn.ts';
import { savedSession } from '../../store/saved-session.ts';
import { Session } from '../../store/session.ts';
import { useApp, type AppParts } from '../app-context.ts';
import { Icon } from '../kit/Icon.tsx';
import { Loading, Page } from '../kit/Page.tsx';
import { NO_SUCH_GAME, type GameScreen } from '../screen.ts';
import { OpenGame } from './OpenGame.tsx';

type Opened = Result<{ screen: GameScreen; session: Session; saved: SavedGame }>;

async function open(app: AppParts, id: string): Promise<Opened> {
  const kept = await openSavedGame(app.games, id);
  if (!kept.ok) return kept;
  const screen = await loadFrom(app.screens, kept.value.record.format);
  if (!screen) return fail(NO_SUCH_GAME);
  return ok({ screen, saved: kept.value, session: savedSession(kept.value, screen.selection, app) });
}

/** Opens a saved game. Give it the id as its key. */
export function GameRoute({ id, back }: { id: string; back: string | null }): ReactNode {
  const app = useApp();
  const [opened, setOpened] = useState<Opened | null>(null);

  useEffect(() => {
    const opening = open(app, id).catch((error: unknown) =>
      fail({ code: 'error', message: messageOf(error) }),
    );
    void opening.then(setOpened);
    return () => void opening.then((result) => result.ok && result.value.session.close());
  }, [app, id]);

  useEffect(() => {
    if (opened?.ok) void playMissedTurn(opened.value.session, opened.value.saved);
  }, [opened]);

  if (!opened) return <Loading />;
  if (!opened.ok) {
    return (
      <Page title="This game cannot be opened">
        <p role="alert">{opened.error.message}</p>
      </Page>
    );
  }
  const wayBack = back && (
    <a className="button way-back dark" href={`#${back.replace(/^#/, '')}`}>
      <Icon name="back" /> Back to the editor
    </a>
  );
  return <OpenGame screen={opened.value.screen} session={opened.value.session} overlay={wayBack} />;
}
