import { useEffect, useMemo, type ReactNode } from 'react';
import { SIDE_NAMES } from '../../../../core/sides.ts';
import { whyWaiting } from '../../../../match/match.ts';
import { useSettings } from '../../../../store/settings.ts';
import { useTheme } from '../../../../ui/appearance.ts';
import { RefusableButton } from '../../../../ui/kit/RefusableButton.tsx';
import { board } from '../../../../ui/map/the-board.ts';
import { bringNowForward, setSelection } from '../../../../ui/play/picking.ts';
import { PlayScreen } from '../../../../ui/play/PlayScreen.tsx';
import { ToldLog } from '../../../../ui/play/ToldLog.tsx';
import { useScopes } from '../../../../ui/play/use-scopes.ts';
import type { PlayExtras } from '../../../../ui/screen.ts';
import { findUnit } from '../../rules/lookup.ts';
import { Legend } from '../table/Legend.tsx';
import { MissionPanel } from '../table/MissionPanel.tsx';
import { outcomeText } from '../table/phrases.ts';
import { ScoreSheet } from '../table/ScoreSheet.tsx';
import { UnitsPanel } from '../table/UnitsPanel.tsx';
import { finish } from './actions.ts';
import { automaticOrder, useAutomaticOrder } from './automatic.ts';
import { HelltankMap } from './HelltankMap.tsx';
import { helltankKeys } from './keys.ts';
import { modeOf } from './modes/mode-of.ts';
import { choose, stepToNext } from './next-unit.ts';
import { NowPanel } from './now/NowPanel.tsx';
import { OrderButton } from './OrderButton.tsx';
import { RepliesPanel } from './RepliesPanel.tsx';
import { nearSide, ScopeContext, scopeOf, useScope, type Scope } from './scope.ts';
import { PANEL_TABS, select, type Tab } from './selection.ts';
import './helltank.css';

const AWAITED = { opFire: 'may fire on the unit as it moves', evade: 'is deciding whether to evade' };

function promptOf(scope: Scope, deciding: boolean): string | null {
  const {
    view,
    snapshot: { status, handOver },
  } = scope;
  if (view.outcome) return outcomeText(view.scenario, view.outcome);
  if (deciding) return modeOf(scope).prompt(scope);
  if (scope.acting) return view.pause ? 'You hold your fire.' : 'The execution ends.';
  return status.toAct && view.pause && !handOver
    ? `${SIDE_NAMES[status.toAct]} ${AWAITED[view.pause.kind]}.`
    : null;
}

function MainButton(): ReactNode {
  const scope = useScope();
  const { view, acting, snapshot } = scope;
  if (acting && view.phase === 'purchase') return null;
  if (acting && view.phase === 'deploy')
    return (
      <OrderButton className="primary main-button" order={{ type: 'endDeployment' }}>
        End deployment
      </OrderButton>
    );
  // Done and Next unit are one element, so that the focus stays on it as play goes on.
  if (scope.inHand && view.executing !== null)
    return (
      <RefusableButton
        className="primary main-button"
        data-cue="done"
        refusal={null}
        tip="End this unit’s execution (E)"
        onClick={() => finish(scope)}
      >
        Done
      </RefusableButton>
    );
  const refusal = !acting
    ? whyWaiting(snapshot.status)
    : view.pause && { code: 'paused', message: 'Answer the pause first.' };
  return (
    <RefusableButton
      className="main-button"
      data-cue="nextUnit"
      refusal={refusal}
      tip="Select the next unit that has yet to execute (N)"
      onClick={() => stepToNext(scope)}
    >
      Next unit
    </RefusableButton>
  );
}

function Panel({ tab }: { tab: Tab }): ReactNode {
  const scope = useScope();
  const { view } = scope;
  switch (tab) {
    case 'mission':
      return <MissionPanel view={view} first={nearSide(scope)} />;
    case 'units':
      return (
        <UnitsPanel
          view={view}
          first={nearSide(scope)}
          selected={[scope.selection.unit ?? '']}
          onChoose={(unit) => choose(scope, unit)}
        />
      );
    case 'replies':
      return <RepliesPanel />;
    case 'log':
      return <ToldLog />;
  }
}

/** Brings a pause's buttons, and the unit that it is about, into sight. */
function usePauseInSight({ session, view }: Scope, deciding: boolean): void {
  const { pause, executing, decisions } = view;
  const hex =
    deciding && pause
      ? findUnit(view, (pause.kind === 'evade' ? pause.targets[0] : executing) ?? '')?.hex
      : undefined;
  useEffect(() => {
    if (hex === undefined) return undefined;
    let current = true;
    bringNowForward(session);
    void session.animationDone().then(() => {
      if (!current) return;
      if (useSettings.getState().camera) board.closeIn(hex);
      board.reveal(hex);
    });
    return () => void (current = false);
  }, [session, hex, decisions]);
}

export function HelltankPlay({ marks, ...extras }: PlayExtras): ReactNode {
  const { scope, told } = useScopes(scopeOf);
  const automatic = useMemo(() => automaticOrder(scope), [scope]);
  const theme = useTheme();
  const { session, selection, view, acting } = scope;
  const deciding = acting !== null && automatic === null;
  const toldAutomatic = useMemo(
    () => (told === scope ? automatic : automaticOrder(told)),
    [told, scope, automatic],
  );
  useAutomaticOrder(scope, automatic);
  usePauseInSight(scope, deciding);
  return (
    <ScopeContext value={scope}>
      <PlayScreen
        {...extras}
        prompt={promptOf(told, told.acting !== null && toldAutomatic === null)}
        mainButton={<MainButton />}
        map={<HelltankMap marks={marks} deciding={deciding} />}
        panels={{
          now: (
            <ScopeContext value={told}>
              <NowPanel passing={toldAutomatic?.type === 'opFire'} />
            </ScopeContext>
          ),
          tabs: view.phase === 'purchase' && acting ? null : PANEL_TABS,
          tab: selection.tab,
          fallback: 'mission',
          onTab: (tab) => setSelection(session, { tab }),
          panel: (tab) => (
            <ScopeContext value={told}>
              <Panel tab={tab} />
            </ScopeContext>
          ),
        }}
        keys={helltankKeys(scope)}
        onDeselect={() => select(session)}
        legend={<Legend ruleset={view.scenario.ruleset} theme={theme} />}
        result={<ScoreSheet view={view} />}
      />
    </ScopeContext>
  );
}
