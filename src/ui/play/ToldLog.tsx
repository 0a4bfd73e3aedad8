import { memo, type ReactNode } from 'react';
import { LogPanel } from '../table/LogPanel.tsx';
import { useSnapshot } from './session-context.ts';
import { useTold } from './told.ts';

/** The log of a game in play, without the lines whose dice are still rolling. */
export const ToldLog = memo(function ToldLog(): ReactNode {
  const { view, log } = useSnapshot();
  const { logLength, behind } = useTold();
  return <LogPanel scenario={view.scenario} log={behind ? log.slice(0, logLength) : log} />;
});
