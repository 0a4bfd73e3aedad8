import { useEffect, useState } from 'react';

export type Planning = typeof import('../../../ai/standing/index.ts');

export const loadPlanning = (): Promise<Planning> => import('../../../ai/standing/index.ts');

/** The code behind standing orders, which loads once it is first wanted. */
export function usePlanning(wanted: boolean): Planning | null {
  const [planning, setPlanning] = useState<Planning | null>(null);
  useEffect(() => {
    if (wanted && !planning) void loadPlanning().then(setPlanning);
  }, [wanted, planning]);
  return planning;
}
