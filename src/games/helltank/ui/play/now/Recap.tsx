import { useMemo, type ReactNode } from 'react';
import { useTold } from '../../../../../ui/play/told.ts';
import { LogLines } from '../../../../../ui/table/LogLines.tsx';
import { describeEvents } from '../../table/describe-event.ts';
import { useScope } from '../scope.ts';

/** The Log has the rest. */
const MOST_LINES = 6;
const BESIDE_A_CHOICE = 3;
/** The last few lines are always within this many orders, unless all were pauses. */
const MOST_ORDERS = 30;

/** The end of the log, as far as the board has told it. Play passes too often for a digest of a whole turn. */
export function Recap(): ReactNode {
  const { snapshot, view, inHand } = useScope();
  const { logLength } = useTold();
  const lines = useMemo(
    () =>
      describeEvents(
        snapshot.log.slice(Math.max(0, logLength - MOST_ORDERS), logLength).flat(),
        view.scenario,
      )
        .filter(({ heading }) => !heading)
        .slice(-MOST_LINES),
    [snapshot.log, logLength, view.scenario],
  );
  if (lines.length === 0) return null;
  return (
    <section aria-label="Just now">
      <h4>Just now</h4>
      <LogLines lines={inHand || view.pause ? lines.slice(-BESIDE_A_CHOICE) : lines} />
    </section>
  );
}
