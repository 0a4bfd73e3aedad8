import { useEffect, useState } from 'react';
import { fail, type Result } from '../../core/result.ts';
import { messageOf } from '../../core/text.ts';
import { isPassing } from '../../online/failures.ts';
import { isLoadError, NOT_LOADED } from '../../store/page-errors.ts';

const RETRY_MS = 3000;

type Attempt<T> = () => Promise<Result<T>>;

/**
 * What `attempt` gives, or null until then. While the server is out of reach, it keeps trying.
 * `release` gets a value that is no longer shown. Both must keep their identity between renders.
 */
export function useAttempt<T>(attempt: Attempt<T>, release?: (value: T) => void): Result<T> | null {
  const [last, setLast] = useState<{ attempt: Attempt<T>; result: Result<T> } | null>(null);
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    async function run(): Promise<Result<T>> {
      const result = await attempt().catch((error: unknown) =>
        fail({ code: 'error', message: isLoadError(error) ? NOT_LOADED : messageOf(error) }),
      );
      if (!wanted) return result;
      setLast({ attempt, result });
      if (!result.ok && isPassing(result.error)) timer = window.setTimeout(() => (running = run()), RETRY_MS);
      return result;
    }
    let running = run();
    return () => {
      wanted = false;
      clearTimeout(timer);
      void running.then((result) => result.ok && release?.(result.value));
    };
  }, [attempt, release]);
  return last?.attempt === attempt ? last.result : null;
}
