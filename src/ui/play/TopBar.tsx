import { use, useRef, type MouseEvent, type ReactNode } from 'react';
import { checkOrder } from '../../games/salvage-wars/rules/act.ts';
import { endPhase } from '../../games/salvage-wars/ui/play/end-phase.ts';
import { modeOf } from '../../games/salvage-wars/ui/play/modes/mode-of.ts';
import { isActing, useScope, type Scope } from '../../games/salvage-wars/ui/play/scope.ts';
import { arePlansDue } from '../../games/salvage-wars/ui/play/standing/plans.ts';
import { outcomeText } from '../../games/salvage-wars/ui/table/phrases.ts';
import { undoPoint } from '../../match/history.ts';
import { levelToPlay } from '../../store/computer/turns.ts';
import { NO_REDO, redo, undo } from '../../store/game/orders.ts';
import { needsHandOver } from '../../store/game/privacy.ts';
import { openRule } from '../../store/help.ts';
import { notify } from '../../store/notices.ts';
import { WithGlossary } from '../kit/Abbr.tsx';
import { Icon, IconButton } from '../kit/Icon.tsx';
import { PhaseSteps } from '../table/PhaseSteps.tsx';
import { CoachingContext } from './coaching.ts';
import { ComputerStatus } from './ComputerStatus.tsx';
import { showDialog } from './dialogs/open-dialog.ts';

function promptOf(scope: Scope): string {
  const { units, target } = scope.selection;
  if (units.length === 0 && !target && arePlansDue(scope))
    return 'Press Carry out orders, or give others by hand first.';
  if (isActing(scope)) return modeOf(scope).prompt(scope);
  if (scope.view.outcome) return outcomeText(scope.view.outcome);
  return needsHandOver(scope.game) ? 'Pass the screen over.' : 'Please wait.';
}

export function TopBar(): ReactNode {
  const scope = useScope();
  const { game, view, own } = scope;
  const level = levelToPlay(game);
  const coaching = use(CoachingContext);
  const endedFor = useRef(view.side);
  const waiting = own ? null : view.outcome ? 'The game is over.' : 'It is not your turn.';
  const point = undoPoint(game.record.entries);
  const noUndo = waiting ?? (point.ok ? null : point.error.message);
  const noRedo = waiting ?? (game.undone.length > 0 ? null : NO_REDO);
  const noEnd = waiting ?? (own && checkOrder(own, { type: 'endPhase' })?.message);
  const unlessWaiting = (run: () => unknown) => () =>
    waiting ? notify({ tone: 'refusal', text: waiting }) : void run();

  function end({ detail: clicks }: MouseEvent): void {
    // The second half of a double click must not end a phase of the other side's.
    if (clicks > 1 && endedFor.current !== view.side) return;
    endedFor.current = view.side;
    unlessWaiting(() => isActing(scope) && endPhase(scope))();
  }

  return (
    <>
      <IconButton icon="menu" label="Menu" className="quiet" onClick={() => showDialog('menu')} />
      <PhaseSteps view={view} player={game.record.players[view.side].name} />
      <div className="prompt row">
        <p role="status" data-testid="prompt">
          <WithGlossary quiet>{coaching && level ? 'Cobalt passes.' : promptOf(scope)}</WithGlossary>
        </p>
        {level && !coaching && <ComputerStatus level={level} />}
      </div>
      <div className="bar-actions">
        <IconButton icon="book" label="Rules" className="quiet roomy" onClick={() => openRule()} />
        <button
          aria-label="Undo"
          aria-disabled={!!noUndo}
          data-tip={noUndo ?? 'Undo (U)'}
          onClick={unlessWaiting(undo)}
        >
          <Icon name="undo" /> <span className="roomy">Undo</span>
        </button>
        <IconButton
          icon="redo"
          label="Redo"
          className={noRedo ? 'roomy' : ''}
          aria-disabled={!!noRedo}
          data-tip={noRedo ?? 'Redo (Shift+U)'}
          onClick={unlessWaiting(redo)}
        />
        {view.outcome ? (
          <button className="primary" onClick={() => showDialog('result')}>
            Result
          </button>
        ) : (
          <button className="primary" aria-disabled={!!noEnd} data-tip={noEnd ?? undefined} onClick={end}>
            End phase
          </button>
        )}
      </div>
    </>
  );
}
