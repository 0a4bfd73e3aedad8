import { useEffect, useState, type ReactNode } from 'react';
import { fail, ok, type Result } from '../../core/result.ts';
import { messageOf } from '../../core/text.ts';
import { GAMES } from '../../games/index.ts';
import type { SalvageRecord } from '../../games/salvage-wars/files/record.ts';
import { openSavedGame } from '../../storage/games.ts';
import { Replay } from '../../store/replay.ts';
import { Loading, Page } from '../kit/Page.tsx';
import { fetchExample } from '../library/examples.ts';
import { ReplayScreen } from './ReplayScreen.tsx';

async function savedRecord(id: string): Promise<Result<SalvageRecord>> {
  const game = await openSavedGame(GAMES, id);
  return game.ok ? ok(game.value.record as SalvageRecord) : game;
}

/** `#/replay/ID` shows a saved game, and `#/replay/example/NAME` one that ships with the site. Give it the path as its key. */
export default function ReplayRoute({ path: [id = '', name = ''] }: { path: readonly string[] }): ReactNode {
  const [replay, setReplay] = useState<Result<Replay> | null>(null);
  const example = id === 'example';
  useEffect(() => {
    (example ? fetchExample(name) : savedRecord(id))
      .then((record) => (record.ok ? ok(new Replay(record.value)) : record))
      .then(setReplay, (fault: unknown) => setReplay(fail({ code: 'fault', message: messageOf(fault) })));
  }, [example, id, name]);
  if (!replay) return <Loading />;
  if (replay.ok) return <ReplayScreen replay={replay.value} savedAs={example ? null : id} />;
  return (
    <Page title="This game cannot be replayed">
      <p role="alert">{replay.error.message}</p>
    </Page>
  );
}
