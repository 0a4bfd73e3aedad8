import type { ReactNode } from 'react';
import { board } from '../../../../ui/map/the-board.ts';
import { bringNowForward } from '../../../../ui/play/picking.ts';
import { ToldLog } from '../../../../ui/play/ToldLog.tsx';
import { FactoryPanel } from '../table/FactoryPanel.tsx';
import type { Tab } from '../table/panel-tabs.ts';
import { SalvagePanel } from '../table/SalvagePanel.tsx';
import { UnitsPanel } from '../table/UnitsPanel.tsx';
import { BuildMenu } from './BuildMenu.tsx';
import { chooseUnit } from './modes/move.ts';
import { chooseTarget } from './modes/targets.ts';
import { ProgramsTab } from './Programs.tsx';
import { isActing, nearSide, useScope } from './scope.ts';
import { JobQueue } from './standing/JobQueue.tsx';
import { shownNotes, standingText } from './standing/plans.ts';

export function GamePanel({ tab }: { tab: Tab }): ReactNode {
  const scope = useScope();
  const { session, view, actingView, selection } = scope;
  switch (tab) {
    case 'units':
      return (
        <UnitsPanel
          view={view}
          first={nearSide(scope)}
          selected={selection.units}
          noteFor={({ id }) => {
            const order = shownNotes(scope).orders[id];
            return order ? `ordered to ${standingText(order)}` : null;
          }}
          onChoose={(unit, additive) => {
            if (actingView?.phase === 'attack' && unit.side !== actingView.side)
              chooseTarget(session, actingView, unit);
            else chooseUnit(scope, unit, additive);
            board.reveal(unit.hex);
            if (!selection.adding) bringNowForward(session);
          }}
        />
      );
    case 'factory':
      return (
        <FactoryPanel
          view={view}
          first={nearSide(scope)}
          extra={(complex) =>
            isActing(scope) &&
            scope.actingView.side === complex.side && (
              <>
                {view.phase === 'factory' && <BuildMenu view={view} complex={complex} />}
                {view.turn > 0 && <JobQueue scope={scope} complex={complex} />}
              </>
            )
          }
        />
      );
    case 'salvage':
      return <SalvagePanel view={view} />;
    case 'programs':
      return <ProgramsTab />;
    case 'log':
      return <ToldLog />;
  }
}
