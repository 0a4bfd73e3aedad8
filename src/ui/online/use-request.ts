import { useEffect, useRef, useState } from 'react';
import type { Failure, Result } from '../../core/result.ts';

interface Request {
  readonly busy: boolean;
  readonly failure: Failure | null;
  /** It does nothing while the last is under way, and skips `next` if the player has left the screen. */
  run<T>(this: void, work: () => Promise<Result<T>>, next?: (value: T) => void): void;
}

/** For a button that asks the server for something. */
export function useRequest(): Request {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);
  const shown = useRef(false);
  useEffect(() => {
    shown.current = true;
    return () => void (shown.current = false);
  }, []);
  return {
    busy,
    failure,
    run(work, next) {
      if (busy) return;
      setBusy(true);
      setFailure(null);
      void work()
        .then((result) => (result.ok ? shown.current && next?.(result.value) : setFailure(result.error)))
        .finally(() => setBusy(false));
    },
  };
}
