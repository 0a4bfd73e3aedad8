import { setImmediate } from 'node:timers/promises';
import { loadFrom } from '../core/catalog.ts';
import { latestVersion } from '../core/migrate.ts';
import { fail, ok, type Result } from '../core/result.ts';
import type { Side } from '../core/sides.ts';
import { sum } from '../core/sum.ts';
import { PROTOCOL, type Pass, type Summary, type SummaryList } from '../online/protocol.ts';
import type { Hub } from './hub.ts';
import { accessOf } from './ledger.ts';
import type { Room } from './room.ts';
import type { Locks } from './database/rows.ts';

/** An answer ends early once its scenarios come to this much, and the client asks for the rest. */
const MOST_SCENARIO_TEXT = 1_000_000;

interface Digest extends Omit<Summary, 'access'> {
  readonly protocol: number;
  readonly locks: Readonly<Record<Side, Locks>>;
}

function digestOf({ game, referee, ledger }: Room): Digest {
  const { details, view } = referee.seenBy('public', referee.revisionOf('public'));
  const { facts, locks, movedAt } = ledger;
  const play = { details, status: referee.status, scenario: view.scenario, preview: game.preview(view) };
  return { protocol: PROTOCOL, locks: { ...locks }, ...facts, ...play, movedAt };
}

/** A preview has no migrations, so the digest of another release is made again. */
async function isCurrent({ catalog }: Hub, { protocol, scenario }: Digest): Promise<boolean> {
  const game = await loadFrom(catalog, scenario.format);
  return protocol === PROTOCOL && game !== null && scenario.version === latestVersion(game.migrations);
}

async function digestFor(hub: Hub, game: string): Promise<Result<Digest>> {
  const stored = JSON.parse((await hub.games.digest(game)) ?? 'null') as Digest | null;
  if (stored && (await isCurrent(hub, stored))) return ok(stored);
  return hub.rooms.use(game, async (room) => {
    // The Referee can be a step ahead of the ledger. Then the digest has an old revision, and is never used.
    const digest = digestOf(room);
    await hub.games.saveDigest({ game, revision: room.ledger.revision, digest: JSON.stringify(digest) });
    return ok(digest);
  });
}

export async function listGames(hub: Hub, passes: readonly Pass[]): Promise<SummaryList> {
  const scenarios = new Map<string, { index: number; scenario: Summary['scenario'] }>();
  const games: SummaryList['games'][number][] = [];

  async function summaryFor({ game, token }: Pass): Promise<SummaryList['games'][number]> {
    const digest = await digestFor(hub, game);
    if (!digest.ok) return digest;
    const { protocol: _, locks, scenario, ...summary } = digest.value;
    const access = accessOf(locks, token);
    if (!access.ok) return fail(access.error);
    const text = JSON.stringify(scenario);
    const { index } = scenarios.get(text) ?? { index: scenarios.size };
    scenarios.set(text, { index, scenario });
    return ok({ ...summary, access: access.value, scenario: index });
  }

  for (const pass of passes) {
    games.push(await hub.guarded(() => summaryFor(pass)));
    if (sum([...scenarios.keys()], (text) => text.length) > MOST_SCENARIO_TEXT) break;
    await setImmediate();
  }
  return { scenarios: Array.from(scenarios.values(), ({ scenario }) => scenario), games };
}
