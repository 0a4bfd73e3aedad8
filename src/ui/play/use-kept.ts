import { useState } from 'react';

/** A value that the Referee keeps, such as a half-made purchase. A change shows at once, before it is stored. */
export function useKept<T>(kept: T, store: (value: T) => Promise<unknown>): [T, (value: T) => void] {
  const [unstored, setUnstored] = useState<T | null>(null);
  function change(next: T): void {
    setUnstored(next);
    void store(next).then(() => setUnstored((last) => (last === next ? null : last)));
  }
  return [unstored ?? kept, change];
}
