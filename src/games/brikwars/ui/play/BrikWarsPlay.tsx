import type { ReactNode } from 'react';
import { listOf } from '../../../../core/text.ts';
import { whyWaiting } from '../../../../match/match.ts';
import { useTheme } from '../../../../ui/appearance.ts';
import { Confirm } from '../../../../ui/kit/Dialog.tsx';
import { RefusableButton } from '../../../../ui/kit/RefusableButton.tsx';
import { board } from '../../../../ui/map/the-board.ts';
import { setSelection } from '../../../../ui/play/picking.ts';
import { PlayScreen } from '../../../../ui/play/PlayScreen.tsx';
import { ToldLog } from '../../../../ui/play/ToldLog.tsx';
import { useScopes } from '../../../../ui/play/use-scopes.ts';
import type { PlayExtras } from '../../../../ui/screen.ts';
import { checkOrder } from '../../rules/act.ts';
import type { Order } from '../../rules/orders.ts';
import type { Model, Phase } from '../../rules/state.ts';
import { Legend } from '../table/Legend.tsx';
import { BrainsPanel, ModelsPanel } from '../table/ModelsPanel.tsx';
import { outcomeText } from '../table/phrases.ts';
import { BattlePanel, ScoreSheet } from '../table/ScoreSheet.tsx';
import { endPhase, give } from './actions.ts';
import { BrikWarsMap } from './BrikWarsMap.tsx';
import { brikWarsKeys } from './keys.ts';
import { modeOf } from './modes/mode-of.ts';
import { NowPanel } from './now/NowPanel.tsx';
import { Unattended } from './now/Unattended.tsx';
import { choose } from './pointing.ts';
import { nearSide, ScopeContext, scopeOf, useScope, type Scope } from './scope.ts';
import { PANEL_TABS, select, type Tab } from './selection.ts';
import { waitingUnits } from './units.ts';
import './brikwars.css';

const END_LABELS: Readonly<Record<Phase, string>> = {
  choose: 'Go first',
  deploy: 'End set-up',
  swap: 'Start the battle',
  move: 'End movement',
  combat: 'End turn',
  over: 'End turn',
};

/** It is one element in every phase, so that the focus stays on it as play goes on. */
function MainButton({ told: { view, acting, snapshot } }: { told: Scope }): ReactNode {
  const scope = useScope();
  // While the last phase's dice still roll, a press must not end the next one.
  const isBehind = snapshot.status.decision !== scope.snapshot.status.decision;
  const order: Order = view.phase === 'choose' ? { type: 'choose', take: 'first' } : { type: 'endPhase' };
  return (
    <RefusableButton
      className="primary end-phase"
      data-cue={order.type}
      refusal={acting ? checkOrder(view, order) : whyWaiting(snapshot.status)}
      tip={view.turn > 0 ? 'Your robots’ Brains have their turn as the phase ends (E)' : undefined}
      onClick={() =>
        isBehind ? board.skip() : order.type === 'choose' ? give(scope, order) : endPhase(scope)
      }
    >
      {END_LABELS[view.phase]}
    </RefusableButton>
  );
}

function EndingQuestion(): ReactNode {
  const scope = useScope();
  return (
    <Confirm
      title="End the turn?"
      confirm="End turn"
      cancel="Go back"
      onConfirm={() => give(scope, { type: 'endPhase' })}
      onClose={() => setSelection(scope.session, { ending: false })}
    >
      <p>{listOf(waitingUnits(scope.view).map(({ name }) => name))} could still attack.</p>
    </Confirm>
  );
}

function Panel({ tab }: { tab: Tab }): ReactNode {
  const scope = useScope();
  const { view, selection } = scope;
  const list = {
    view,
    first: nearSide(scope),
    selected: [selection.model ?? ''],
    onChoose: (model: Model) => choose(scope, model, true),
  };
  switch (tab) {
    case 'battle':
      return <BattlePanel view={view} />;
    case 'models':
      return <ModelsPanel {...list} />;
    case 'brains':
      return (
        <div className="stack">
          <BrainsPanel {...list} />
          <Unattended />
        </div>
      );
    case 'log':
      return <ToldLog />;
  }
}

export function BrikWarsPlay({ marks, ...extras }: PlayExtras): ReactNode {
  const { scope, told } = useScopes(scopeOf);
  const theme = useTheme();
  const { session, view, selection } = scope;
  const { outcome } = told.view;
  return (
    <ScopeContext value={scope}>
      <PlayScreen
        {...extras}
        prompt={outcome ? outcomeText(outcome) : modeOf(told).prompt || null}
        mainButton={<MainButton told={told} />}
        map={<BrikWarsMap marks={marks} />}
        panels={{
          now: (
            <ScopeContext value={told}>
              <NowPanel />
            </ScopeContext>
          ),
          tabs: PANEL_TABS,
          tab: selection.tab,
          fallback: 'battle',
          onTab: (tab) => setSelection(session, { tab }),
          panel: (tab) => (
            <ScopeContext value={told}>
              <Panel tab={tab} />
            </ScopeContext>
          ),
        }}
        keys={brikWarsKeys(scope)}
        onDeselect={() => select(session)}
        legend={<Legend ruleset={view.scenario.ruleset} theme={theme} />}
        result={<ScoreSheet view={view} />}
      />
      {selection.ending && <EndingQuestion />}
    </ScopeContext>
  );
}
