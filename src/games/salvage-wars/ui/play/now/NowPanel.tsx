import type { ReactNode } from 'react';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { HintCard } from '../../../../../ui/play/HintCard.tsx';
import { findPiece } from '../../../rules/lookup.ts';
import type { Unit } from '../../../rules/pieces.ts';
import { programAllows } from '../../../rules/programs.ts';
import { isSetup } from '../../../rules/state.ts';
import type { View } from '../../../rules/view.ts';
import { unitName } from '../../../rules/wording.ts';
import { OrderButton } from '../../table/command.tsx';
import { HexCard } from '../../table/HexCard.tsx';
import { typesText } from '../../table/phrases.ts';
import { UnitCard } from '../../table/UnitCard.tsx';
import { planInHand } from '../modes/assault.ts';
import { huntersOf } from '../modes/hunted.ts';
import { selectedUnits } from '../modes/mode.ts';
import { chooseUnit } from '../modes/move.ts';
import { PeekButton } from '../Programs.tsx';
import { isActing, useScope, type Scope } from '../scope.ts';
import { select } from '../selection.ts';
import { PlanBar, Reports } from '../standing/PlanBar.tsx';
import { StandingOrders } from '../standing/StandingOrders.tsx';
import { AssaultPlan, InReach } from './AssaultNow.tsx';
import { AttackPlan } from './AttackNow.tsx';
import { GroupMoves, MoveTools, UnitMoves } from './MoveNow.tsx';
import { Overview } from './Overview.tsx';
import { Purchase } from './Purchase.tsx';
import { SetupNow } from './SetupNow.tsx';
import { TargetList } from './TargetList.tsx';
import { YourPrograms } from './YourPrograms.tsx';

/** A newcomer is shown the programs for this many turns. */
const FIRST_TURNS = 3;

function HuntedBy({ view, unit }: { view: View; unit: Unit }): ReactNode {
  const typesOf = (known: true | null): string =>
    typesText([...new Set(huntersOf(view, unit, known).map(({ type }) => type))]);
  const [known, secret] = [typesOf(true), typesOf(null)];
  const text = known ? `Enemy ${known} (ringed) can attack it.` : 'No enemy is known to hunt it.';
  return (
    <p className="muted small">
      <WithGlossary quiet>{secret ? `${text} What their ${secret} hunt is secret.` : text}</WithGlossary>
    </p>
  );
}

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
        {acting && view.phase === 'attack' && <TargetList scope={acting} />}
        {acting && <Reports scope={acting} />}
        {acting && view.phase === 'move' && <InReach scope={acting} />}
        {acting && view.phase === 'move' && view.turn <= FIRST_TURNS && <YourPrograms />}
      </Overview>
    );
  const commanded = acting && unit?.side === view.side;
  const plan = acting && planInHand(acting);
  return (
    <>
      {unit && <UnitCard view={view} unit={unit} />}
      {plan && <AssaultPlan scope={acting} plan={plan} />}
      {commanded && view.phase === 'move' && <UnitMoves scope={acting} unit={unit} />}
      {commanded && view.phase === 'control' && (
        <OrderButton className="primary" order={{ type: 'scrap', unit: unit.id }}>
          <WithGlossary quiet>{`Scrap ${unitName(unit)}`}</WithGlossary>
        </OrderButton>
      )}
      {commanded && view.phase !== 'control' && <StandingOrders scope={acting} units={units} />}
      {commanded && programAllows(scope.snapshot.view, unit, unit.type) === null && (
        <div className="row compact">
          <PeekButton label="Hold to see what it hunts" />
        </div>
      )}
      {unit && !plan && <HuntedBy view={view} unit={unit} />}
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
  if (planInHand(scope)) return <Selected scope={scope} />;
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
  const { hint, alsoStopped } = scope.selection;
  return (
    <>
      {hint && <HintCard hint={hint} onDismiss={() => select(scope.session)} />}
      {alsoStopped.length > 0 && (
        <p className="hint small" role="status">
          <span>
            <WithGlossary quiet>{`Also: ${alsoStopped.join(' ')}`}</WithGlossary>
          </span>
        </p>
      )}
      <ForPhase scope={scope} />
    </>
  );
}
