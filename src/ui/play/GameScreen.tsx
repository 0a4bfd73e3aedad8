import { useEffect, useMemo, type ReactNode } from 'react';
import { playerText } from '../../core/sides.ts';
import type { Order } from '../../games/salvage-wars/rules/orders.ts';
import { GamePanel } from '../../games/salvage-wars/ui/play/GamePanel.tsx';
import { MapTools } from '../../games/salvage-wars/ui/play/MapTools.tsx';
import { NowPanel } from '../../games/salvage-wars/ui/play/now/NowPanel.tsx';
import { linesOf } from '../../games/salvage-wars/ui/play/recent.ts';
import { ScopeContext, viewsOf } from '../../games/salvage-wars/ui/play/scope.ts';
import { useSelection } from '../../games/salvage-wars/ui/play/selection.ts';
import { usePlanning } from '../../games/salvage-wars/ui/play/standing/planning.ts';
import { hasPlans } from '../../games/salvage-wars/ui/play/standing/plans.ts';
import { useGameKeys } from '../../games/salvage-wars/ui/play/use-game-keys.ts';
import { CommandContext } from '../../games/salvage-wars/ui/table/command.tsx';
import { PANEL_TABS } from '../../games/salvage-wars/ui/table/panel-tabs.ts';
import type { Game } from '../../store/game/game.ts';
import { giveOrders } from '../../store/game/orders.ts';
import { needsHandOver } from '../../store/game/privacy.ts';
import { helpWith } from '../../store/help.ts';
import { dismiss } from '../../store/notices.ts';
import { TableLayout } from '../table/TableLayout.tsx';
import { GameDialogs } from './dialogs/GameDialogs.tsx';
import { GameMap } from './GameMap.tsx';
import { TopBar } from './TopBar.tsx';
import { TurnBanner } from './TurnBanner.tsx';
import { UnsavedWarning } from './UnsavedWarning.tsx';
import { useStaging } from './use-staging.ts';
import './assist.css';
import './game.css';
import './small-screens.css';

interface Props {
  game: Game;
  /** Laid over the map. */
  children?: ReactNode;
  /** Under the map. */
  footer?: ReactNode;
}

export function GameScreen({ game, children, footer }: Props): ReactNode {
  const selection = useSelection();
  const { peeking } = selection;
  const views = useMemo(() => viewsOf(game, peeking), [game, peeking]);
  const planning = usePlanning(selection.units.length > 0 || Object.values(game.moment.notes).some(hasPlans));
  const scope = useMemo(() => ({ ...views, game, selection, planning }), [views, game, selection, planning]);
  const command = useMemo(
    () => views.own && { own: views.own, give: (order: Order) => void giveOrders([order]) },
    [views],
  );
  const { record, latest } = game;
  const { turn, side, phase, outcome } = views.view;
  const announcement = useMemo(
    () =>
      linesOf(record, latest?.events ?? [])
        .map(({ text }) => text)
        .join(' '),
    [record, latest],
  );
  useEffect(() => helpWith(record.scenario), [record.scenario]);
  // A refusal can speak of a program, so it must not outlast its side's turn.
  useEffect(() => () => dismiss((notice) => notice.tone === 'refusal'), [side]);
  useStaging(latest);
  useGameKeys(scope);
  return (
    <ScopeContext value={scope}>
      <CommandContext value={command}>
        <TableLayout
          title={record.name}
          bar={<TopBar />}
          map={
            <GameMap>
              <MapTools />
              {turn > 0 && !outcome && !needsHandOver(game) && (
                <TurnBanner
                  key={`${turn} ${side}`}
                  side={side}
                  turn={turn}
                  player={playerText(side, record.players[side].name)}
                />
              )}
              {children}
            </GameMap>
          }
          footer={
            <>
              {game.unsaved && <UnsavedWarning record={record} />}
              {footer}
            </>
          }
          now={<NowPanel />}
          tabs={phase === 'purchase' && views.own ? null : PANEL_TABS}
          stage={`${side} ${phase}`}
          tab={selection.tab}
          fallback="log"
          onTab={(tab) => useSelection.setState({ tab })}
          panel={(tab) => <GamePanel tab={tab} />}
        />
        <GameDialogs />
        <p
          className="visually-hidden"
          aria-live="polite"
          data-testid="game"
          data-entries={record.entries.length}
        >
          {announcement}
        </p>
      </CommandContext>
    </ScopeContext>
  );
}
