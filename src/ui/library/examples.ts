import { fail, type Result } from '../../core/result.ts';
import type { StandardScenarioId } from '../../games/salvage-wars/content/scenarios.ts';
import type { SalvageRecord } from '../../games/salvage-wars/files/record.ts';
import type { Preview } from '../../storage/layout.ts';

/** A line of `replays/index.json`, which `scripts/make-replays.ts` writes. */
export interface Example {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly scenario: StandardScenarioId;
  /** From the middle of the game, so that it gives nothing away. */
  readonly glance: Preview;
}

/** A server may answer a missing file with its home page. */
async function fetchJson(name: string): Promise<Response | null> {
  const response = await fetch(`replays/${encodeURIComponent(name)}.json`).catch(() => null);
  return response?.ok && !response.headers.get('content-type')?.includes('html') ? response : null;
}

export async function listExamples(): Promise<readonly Example[]> {
  return ((await (await fetchJson('index'))?.json()) ?? []) as Example[];
}

export async function fetchExample(id: string): Promise<Result<SalvageRecord>> {
  const [response, { parseGame }] = await Promise.all([
    fetchJson(`${id}.game`),
    import('../../games/salvage-wars/files/read/read-file.ts'),
  ]);
  if (response) return parseGame(await response.text());
  return fail({ code: 'missing', message: 'There is no such example game, or the site cannot be reached.' });
}
