import type { ReactNode } from 'react';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { findPiece } from '../../../rules/lookup.ts';
import { isSetup } from '../../../rules/state.ts';
import { unitName } from '../../../rules/wording.ts';
import { OrderButton } from '../../table/command.tsx';
import { HexCard } from '../../table/HexCard.tsx';
import { UnitCard } from '../../table/UnitCard.tsx';
import { selectedUnits } from '../modes/mode.ts';
import { chooseUnit } from '../modes/move.ts';
import { isActing, useScope, type Scope } from '../scope.ts';
import { PlanBar, Stops } from '../standing/PlanBar.tsx';
import { StandingOrders } from '../standing/StandingOrders.tsx';
import { AttackPlan, TargetList } from './AttackNow.tsx';
import { HintCard } from './Hint.tsx';
import { GroupMoves, MoveTools, UnitMoves } from './MoveNow.tsx';
import { Overview } from './Overview.tsx';
import { Purchase } from './Purchase.tsx';
import { SetupNow } from './SetupNow.tsx';

function Selected({ scope }: { scope: Scope }): ReactNode {
  const { view, selection } = scope;
  const units = selectedUnits(scope);
  const [unit] = units;
  const hex = unit?.hex ?? selection.hex;
  const acting = isActing(scope) ? scope : null;
  if (acting && units.length > 1)
    return (
      <>
        <GroupMoves scope={acting} units={units} />
        <StandingOrders scope={acting} units={units} />
      </>
    );
  if (hex === null)
    return (
      <Overview>
        {acting && <Stops scope={acting} />}
        {acting && view.phase === 'attack' && <TargetList scope={acting} />}
      </Overview>
    );
  const commanded = acting && unit?.side === view.side;
  return (
    <>
      {unit && <UnitCard view={view} unit={unit} />}
      {commanded && view.phase === 'move' && <UnitMoves scope={acting} unit={unit} />}
      {commanded && view.phase === 'control' && (
        <OrderButton className="primary" order={{ type: 'scrap', unit: unit.id }}>
          <WithGlossary quiet>{`Scrap ${unitName(unit)}`}</WithGlossary>
        </OrderButton>
      )}
      {commanded && view.phase !== 'control' && <StandingOrders scope={acting} units={units} />}
      <HexCard
        view={view}
        hex={hex}
        besides={unit?.id}
        onChoose={(other) => chooseUnit(scope, other, false)}
      />
    </>
  );
}

function ForPhase({ scope }: { scope: Scope }): ReactNode {
  if (!isActing(scope)) return <Selected scope={scope} />;
  const { actingView, selection } = scope;
  if (actingView.phase === 'purchase') return <Purchase key={actingView.side} scope={scope} />;
  if (isSetup(actingView.phase)) return <SetupNow scope={scope} />;
  const target = findPiece(actingView, selection.target ?? '');
  if (target) return <AttackPlan scope={scope} target={target} />;
  return (
    <>
      <PlanBar scope={scope} />
      {actingView.phase === 'move' && <MoveTools scope={scope} />}
      <Selected scope={scope} />
    </>
  );
}

/** The Selection panel: what is selected, and what can be done with it in this phase. */
export function NowPanel(): ReactNode {
  const scope = useScope();
  const { hint } = scope.selection;
  return (
    <>
      {hint && <HintCard hint={hint} />}
      <ForPhase scope={scope} />
    </>
  );
}
