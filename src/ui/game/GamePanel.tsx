import type { ReactNode } from 'react';
import type { PanelTab } from '../../store/game/selection.ts';
import { board } from '../board/the-board.ts';
import { FactoryPanel } from '../table/FactoryPanel.tsx';
import { LogPanel } from '../table/LogPanel.tsx';
import { SalvagePanel } from '../table/SalvagePanel.tsx';
import { UnitsPanel } from '../table/UnitsPanel.tsx';
import { BuildMenu } from './BuildMenu.tsx';
import { chooseUnit } from './modes/move.ts';
import { chooseTarget } from './modes/targets.ts';
import { Programs } from './Programs.tsx';
import { nearSide, useScope } from './scope.ts';

type Tab = Exclude<PanelTab, 'now'>;

export const PANEL_TABS: Readonly<Record<Tab, string>> = {
  units: 'Units',
  factory: 'Factory',
  salvage: 'Salvage',
  programs: 'Programs',
  log: 'Log',
};

export function GamePanel({ tab }: { tab: Tab }): ReactNode {
  const scope = useScope();
  const { view, own, game, selection } = scope;
  switch (tab) {
    case 'units':
      return (
        <UnitsPanel
          view={view}
          first={nearSide(scope)}
          selected={selection.units}
          onChoose={(unit, additive) => {
            if (own?.phase === 'attack' && unit.side !== own.side) chooseTarget(own, unit);
            else chooseUnit(scope, unit, additive);
            board.reveal(unit.hex);
          }}
        />
      );
    case 'factory':
      return (
        <FactoryPanel
          view={view}
          first={nearSide(scope)}
          extra={(complex) =>
            own?.side === complex.side &&
            own.phase === 'factory' && <BuildMenu view={view} complex={complex} />
          }
        />
      );
    case 'salvage':
      return <SalvagePanel view={view} />;
    case 'programs':
      return <Programs />;
    case 'log':
      return (
        <LogPanel
          ruleset={view.scenario.ruleset}
          opening={game.record.opening}
          entries={game.record.entries}
        />
      );
  }
}
