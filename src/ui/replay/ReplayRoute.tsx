import { useEffect, useState, type ReactNode } from 'react';
import { loadFrom, type Catalog } from '../../core/catalog.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { messageOf } from '../../core/text.ts';
import type { GameRecord } from '../../match/record.ts';
import { recordSource } from '../../match/replay-source.ts';
import { openSavedGame } from '../../storage/games.ts';
import { useApp, type AppParts } from '../app-context.ts';
import { Loading, Page } from '../kit/Page.tsx';
import { fetchExample } from '../library/examples.ts';
import { PATHS } from '../paths.ts';
import { NO_SUCH_GAME } from '../screen.ts';
import { ReplayScreen, type ReplayScreenProps } from './ReplayScreen.tsx';

async function savedRecord(games: Catalog, id: string): Promise<Result<GameRecord>> {
  const game = await openSavedGame(games, id);
  return game.ok ? ok(game.value.record) : game;
}

async function open(
  { games, screens }: AppParts,
  id: string,
  name: string,
): Promise<Result<ReplayScreenProps>> {
  const example = id === 'example';
  const record = await (example ? fetchExample(games, name) : savedRecord(games, id));
  if (!record.ok) return record;
  const screen = await loadFrom(screens, record.value.format);
  if (!screen) return fail(NO_SUCH_GAME);
  return ok({
    screen,
    parts: await screen.replay(),
    source: recordSource(screen.game.rules, record.value),
    continueAt: example ? undefined : PATHS.game(id),
  });
}

/** `#/replay/ID` shows a saved game, and `#/replay/example/NAME` one that ships with the site. Give it the path as its key. */
export default function ReplayRoute({ path: [id = '', name = ''] }: { path: readonly string[] }): ReactNode {
  const app = useApp();
  const [opened, setOpened] = useState<Result<ReplayScreenProps> | null>(null);
  useEffect(() => {
    open(app, id, name).then(setOpened, (error: unknown) =>
      setOpened(fail({ code: 'error', message: messageOf(error) })),
    );
  }, [app, id, name]);
  if (!opened) return <Loading />;
  if (opened.ok) return <ReplayScreen {...opened.value} />;
  return (
    <Page title="This game cannot be replayed">
      <p role="alert">{opened.error.message}</p>
    </Page>
  );
}
