import { lazy, Suspense, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Sitting } from '../../../../store/session.ts';
import { PHONE, useMedia, useTheme } from '../../../../ui/appearance.ts';
import { PlayScreen } from '../../../../ui/play/PlayScreen.tsx';
import { useSession } from '../../../../ui/play/session-context.ts';
import { useBeforeDie } from '../../../../ui/play/told.ts';
import type { PlayExtras } from '../../../../ui/screen.ts';
import type { SalvageTypes } from '../../rules/contract.ts';
import { NO_NOTES } from '../../rules/notes.ts';
import type { Order } from '../../rules/orders.ts';
import { CommandContext } from '../table/command.tsx';
import { PANEL_TABS } from '../table/panel-tabs.ts';
import { outcomeText } from '../table/phrases.ts';
import { EndPhaseButton } from './EndPhaseButton.tsx';
import { GamePanel } from './GamePanel.tsx';
import { salvageKeys } from './keys.ts';
import { MapTools } from './MapTools.tsx';
import { modeOf } from './modes/mode-of.ts';
import { NowPanel } from './now/NowPanel.tsx';
import { SalvageMap } from './SalvageMap.tsx';
import { isActing, ScopeContext, type Scope } from './scope.ts';
import { ScoreSheet } from './ScoreSheet.tsx';
import { select, showTab, type SalvageSession, type Selection } from './selection.ts';
import { usePlanning } from './standing/planning.ts';
import { arePlansDue, hasPlans } from './standing/plans.ts';
import { halt } from './standing/run.ts';
import { TurnButtons } from './standing/TurnButtons.tsx';

const Legend = lazy(() => import('../table/Legend.tsx'));

function promptOf(scope: Scope): string | null {
  const { units, hex, target, stopped, running } = scope.selection;
  if (stopped) return stopped;
  if (running === 'on') return 'Playing on until something needs you. Press Play on again to stop.';
  if (running && scope.actingView) return 'Carrying out your orders…';
  if (units.length === 0 && !hex && !target && arePlansDue(scope))
    return 'Give any orders by hand, then press Carry out orders, or End turn.';
  if (isActing(scope)) return modeOf(scope).prompt(scope);
  return scope.view.outcome && outcomeText(scope.view.outcome);
}

function scopeOf(
  session: SalvageSession,
  { snapshot, selection }: Sitting<SalvageTypes, Selection>,
  planning: Scope['planning'],
): Scope {
  const { own } = snapshot;
  const view = own && selection.peeking ? own : snapshot.view;
  return { session, snapshot, actingView: own, view, selection, planning };
}

/** The game as it is, and as the prompt and the panels may show it while a die rolls. */
function useScopes(): { scope: Scope; told: Scope } {
  // A session is only ever shown on the screen that gave it its game and its selection.
  const session = useSession() as unknown as SalvageSession;
  const snapshot = useStore(session.store, (state) => state.snapshot);
  const selection = useStore(session.store, (state) => state.selection);
  const planning = usePlanning(hasPlans(snapshot.notes ?? NO_NOTES));
  const held = useBeforeDie(session);
  const scope = useMemo(
    () => scopeOf(session, { snapshot, selection }, planning),
    [session, snapshot, selection, planning],
  );
  const before = useMemo(() => held && scopeOf(session, held, planning), [session, held, planning]);
  return { scope, told: before ?? scope };
}

export function SalvagePlay({ marks, ...extras }: PlayExtras): ReactNode {
  const { scope, told } = useScopes();
  const { session, view, selection } = scope;
  const { actingView } = told;
  const theme = useTheme();
  const phone = useMedia(PHONE);
  const command = useMemo(
    () => actingView && { own: actingView, give: (order: Order) => void session.give([order]) },
    [session, actingView],
  );

  return (
    <ScopeContext value={scope}>
      <CommandContext value={command}>
        <PlayScreen
          {...extras}
          prompt={promptOf(told)}
          mainButton={
            <>
              {!phone && <TurnButtons />}
              <EndPhaseButton />
            </>
          }
          map={
            <>
              <SalvageMap marks={marks} />
              <MapTools />
              {phone && <TurnButtons />}
            </>
          }
          panels={{
            now: (
              <ScopeContext value={told}>
                <NowPanel />
              </ScopeContext>
            ),
            tabs: view.phase === 'purchase' && scope.actingView ? null : PANEL_TABS,
            tab: selection.tab,
            fallback: 'log',
            onTab: (tab) => showTab(session, tab),
            panel: (tab) => (
              <ScopeContext value={told}>
                <GamePanel tab={tab} />
              </ScopeContext>
            ),
          }}
          keys={salvageKeys(scope)}
          onDeselect={() => {
            halt(session);
            select(session);
          }}
          legend={
            <Suspense>
              <Legend scenario={view.scenario} theme={theme} />
            </Suspense>
          }
          result={view.outcome && <ScoreSheet view={view} outcome={view.outcome} />}
        />
      </CommandContext>
    </ScopeContext>
  );
}
