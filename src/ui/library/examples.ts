import { fail, type Result } from '../../core/result.ts';
import type { AnyScenario } from '../../core/rules.ts';
import type { SalvageRecord } from '../../games/salvage-wars/files/record.ts';

/** A line of `replays/index.json`, which `scripts/make-replays.ts` writes. */
export interface Example {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  /** As a View has it. Its format names the game. */
  readonly scenario: AnyScenario;
  /** `Game.preview` of the middle of the game, so that it gives nothing away. */
  readonly preview: object;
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
