import type { Result } from '../core/result.ts';
import { isPassing } from './failures.ts';

const WAITS_MS = [250, 1000, 3000];

/** Tries a few more times after a passing fault. It is for work that does no harm when it is done twice. */
export async function retried<V>(attempt: () => Promise<Result<V>>, worthIt = isPassing): Promise<Result<V>> {
  for (const wait of WAITS_MS) {
    const result = await attempt();
    if (result.ok || !worthIt(result.error)) return result;
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  return attempt();
}
