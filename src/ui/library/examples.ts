import type { Catalog } from '../../core/catalog.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { AnyScenario } from '../../core/rules.ts';
import type { GameRecord } from '../../match/record.ts';

/** A line of a list in `replays/`, which `scripts/example-games.ts` writes. */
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

/** `index` lists the front door's examples, and `others` those of the other games. */
export async function listExamples(list: 'index' | 'others'): Promise<readonly Example[]> {
  return ((await (await fetchJson(list))?.json()) ?? []) as Example[];
}

export async function fetchExample(games: Catalog, id: string): Promise<Result<GameRecord>> {
  const [response, { isKind, readAnyFile }] = await Promise.all([
    fetchJson(`${id}.game`),
    import('../../match/read-file.ts'),
  ]);
  const file = response && (await readAnyFile(games, await response.text()));
  if (file && !file.ok) return file;
  if (file && isKind(file.value, 'game')) return ok(file.value.value);
  return fail({ code: 'missing', message: 'There is no such example game, or the site cannot be reached.' });
}
