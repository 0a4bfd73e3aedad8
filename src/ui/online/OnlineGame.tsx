import { useCallback, type ReactNode } from 'react';
import { loadKnown } from '../../core/catalog.ts';
import { ok, type Result } from '../../core/result.ts';
import { serverInfo } from '../../online/calls.ts';
import type { OnlineMatch } from '../../online/online-match.ts';
import { openMatch } from '../../online/open-match.ts';
import type { ServerInfo } from '../../online/protocol.ts';
import { OnlineSession } from '../../store/online/online-session.ts';
import type { Seat } from '../../store/online/seats.ts';
import { seenSource } from '../../store/online/seen-source.ts';
import { useApp, type AppParts } from '../app-context.ts';
import { Loading } from '../kit/Page.tsx';
import { PATHS } from '../paths.ts';
import type { GameScreen } from '../screen.ts';
import { OnlineTable } from './OnlineTable.tsx';
import { thisServer } from './page.ts';
import { CannotOpen } from './Trouble.tsx';
import { useAttempt } from './use-attempt.ts';

interface Props {
  readonly game: string;
  /** Null for an onlooker. */
  readonly seat: Seat | null;
}

interface Joined {
  readonly info: ServerInfo;
  readonly match: OnlineMatch;
  readonly screen: GameScreen;
}

async function join({ games, screens }: AppParts, { game, seat }: Props): Promise<Result<Joined>> {
  const server = thisServer();
  const info = await serverInfo(server);
  if (!info.ok) return info;
  const opened = await openMatch(games, { server, game, token: seat?.token ?? null });
  if (!opened.ok) return opened;
  const match = opened.value;
  try {
    const screen = await loadKnown(screens, match.getSnapshot().view.scenario.format);
    return ok({ info: info.value, match, screen });
  } catch (fault) {
    match.close();
    throw fault;
  }
}

const leave = ({ session }: { session: OnlineSession }): void => session.close();

export function OnlineGame({ game, seat }: Props): ReactNode {
  const app = useApp();
  const open = useCallback(async () => {
    const joined = await join(app, { game, seat });
    if (!joined.ok) return joined;
    const { info, match, screen } = joined.value;
    const parts = { game: screen.game, selection: screen.selection, startWorker: app.startWorker };
    return ok({ info, screen, session: new OnlineSession({ ...parts, match, seat }) });
  }, [app, game, seat]);
  const opened = useAttempt(open, leave);
  if (!opened) return <Loading />;
  return opened.ok ? <OnlineTable {...opened.value} /> : <CannotOpen failure={opened.error} />;
}

export function OnlineReplay({ game, seat }: Props): ReactNode {
  const app = useApp();
  const open = useCallback(async (): Promise<Result<ReactNode>> => {
    const joined = await join(app, { game, seat });
    if (!joined.ok) return joined;
    const { match, screen } = joined.value;
    const [source, parts, { ReplayScreen }] = await Promise.all([
      seenSource(screen.game.rules, match),
      screen.replay(),
      import('../replay/ReplayScreen.tsx'),
    ]).finally(() => match.close());
    if (!source.ok) return source;
    const back = PATHS.online(game, seat?.side);
    return ok(
      <ReplayScreen screen={screen} parts={parts} source={source.value} continueAt={back} backTo={back} />,
    );
  }, [app, game, seat]);
  const opened = useAttempt(open);
  if (!opened) return <Loading />;
  return opened.ok ? opened.value : <CannotOpen failure={opened.error} />;
}
