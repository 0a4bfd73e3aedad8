import type { ReactNode } from 'react';
import { RuleLink } from '../../../../../ui/kit/RuleLink.tsx';
import { HintCard } from '../../../../../ui/play/HintCard.tsx';
import { unexecuted } from '../../../rules/execution.ts';
import { isOnMap } from '../../../rules/lookup.ts';
import { HexCard } from '../../table/HexCard.tsx';
import { UnitCard } from '../../table/UnitCard.tsx';
import { toggleResting } from '../actions.ts';
import { choose } from '../next-unit.ts';
import { groupIsDue, selectedPiece, useScope } from '../scope.ts';
import { select } from '../selection.ts';
import { CounterRow } from './CounterRow.tsx';
import { Deployment } from './Deployment.tsx';
import { Execution } from './Execution.tsx';
import { EvadeNow, OpFireNow } from './PauseNow.tsx';
import { Purchase } from './Purchase.tsx';
import { Recap } from '../../../../../ui/play/Recap.tsx';

/** A unit or a hex that the player is only looking at. */
function Inspected(): ReactNode {
  const scope = useScope();
  const { view, selection, inHand } = scope;
  const piece = selectedPiece(scope);
  const hex = piece && isOnMap(piece) ? piece.hex : selection.hex;
  if (piece && piece.id === inHand?.piece.id) return null;
  return (
    <>
      {piece && <UnitCard view={view} unit={piece} />}
      {hex !== null && (
        <HexCard view={view} hex={hex} besides={piece?.id} onChoose={(unit) => choose(scope, unit)} />
      )}
    </>
  );
}

/** With nothing selected: what an execution is, and who has yet to make one. */
function Waiting(): ReactNode {
  const scope = useScope();
  const { view, inHand, selection } = scope;
  if (inHand || selection.unit !== null || selection.hex !== null) return null;
  return (
    <>
      <h2>Execute one unit</h2>
      <p className="small">
        It may move and fire, in any order, or else evade. The turn ends when every unit of both sides has
        executed.
        {view.viewer === 'public' &&
          groupIsDue(scope) &&
          ' Units that have yet to enter are secret, so the ? on the map’s edge shows them one at a time.'}{' '}
        <RuleLink rule="3.2" />
      </p>
      <CounterRow label="Yet to execute" pieces={unexecuted(view, view.side).filter(isOnMap)} />
    </>
  );
}

function Resting(): ReactNode {
  const scope = useScope();
  const { view, acting, selection } = scope;
  const resting = selection.resting[view.side] === view.turn;
  if (!acting || view.executing !== null || (!resting && unexecuted(view, acting).filter(isOnMap).length < 2))
    return null;
  return (
    <div className="row compact">
      <button
        aria-pressed={resting}
        data-tip="Each of your units that has yet to execute does nothing in this turn, and may still OpFire (Shift+E)"
        onClick={() => toggleResting(scope)}
      >
        The rest do nothing
      </button>
    </div>
  );
}

/** The Selection panel: the decision that is wanted, and whatever is selected. `passing` is a pause that answers itself. */
export function NowPanel({ passing }: { passing: boolean }): ReactNode {
  const { session, view, acting, inHand, selection } = useScope();
  const phase = acting && !passing ? view.phase : null;
  const hint = selection.hint && <HintCard hint={selection.hint} onDismiss={() => select(session)} />;
  if (phase === 'purchase' || phase === 'deploy')
    return (
      <>
        {hint}
        {phase === 'purchase' ? <Purchase key={view.side} /> : <Deployment />}
      </>
    );
  return (
    <>
      {hint}
      {phase === 'opFire' && <OpFireNow />}
      {phase === 'evade' && <EvadeNow />}
      {inHand && <Execution {...inHand} />}
      {phase === 'execute' && <Waiting />}
      <Inspected />
      {phase === 'execute' && <Resting />}
      <Recap lines={inHand ? 3 : 6} />
    </>
  );
}
