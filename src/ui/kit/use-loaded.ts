import { useEffect, useState } from 'react';

type Outcome<T> = { readonly load: () => Promise<T> } & ({ readonly value: T } | { readonly error: unknown });

/** What `load` gives, or null until then. It runs again when it is another function. A failure goes to the nearest `FaultBoundary`. */
export function useLoaded<T>(load: () => Promise<T>): T | null {
  const [outcome, setOutcome] = useState<Outcome<T> | null>(null);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setOutcome({ load, value }),
      (error: unknown) => wanted && setOutcome({ load, error }),
    );
    return () => {
      wanted = false;
    };
  }, [load]);
  if (outcome?.load !== load) return null;
  if ('error' in outcome) throw outcome.error;
  return outcome.value;
}
