import { useMemo, type ReactNode } from 'react';
import { useScreen } from '../screen.ts';
import { LogLines } from '../table/LogLines.tsx';
import { useSnapshot } from './session-context.ts';
import { useTold } from './told.ts';

/** The last few lines are always within this many orders, unless none of those had anything to tell. */
const MOST_ORDERS = 30;

/** The last `lines` of the log, as far as the board has told it. */
export function Recap({ lines: most }: { lines: number }): ReactNode {
  const screen = useScreen();
  const { log, view } = useSnapshot();
  const { logLength } = useTold();
  const lines = useMemo(
    () =>
      screen
        .describe(log.slice(Math.max(0, logLength - MOST_ORDERS), logLength).flat(), view.scenario)
        .filter(({ heading }) => !heading),
    [screen, log, logLength, view.scenario],
  );
  if (lines.length === 0) return null;
  return (
    <section aria-label="Just now">
      <h4>Just now</h4>
      <LogLines lines={lines.slice(-most)} />
    </section>
  );
}
