import type { ReactNode } from 'react';
import { isRefusal, type Refusal } from '../../../../../core/result.ts';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { Check } from '../../../../../ui/kit/Choice.tsx';
import { IconButton } from '../../../../../ui/kit/Icon.tsx';
import { RuleLink } from '../../../../../ui/kit/RuleLink.tsx';
import { Counter } from '../../../../../ui/map/Counter.tsx';
import { checkOrder } from '../../../rules/act.ts';
import { attackOdds, boppersBeside, checkAttacker, enemyPieces } from '../../../rules/combat/attack.ts';
import { isInStrikingRange, missileKindFor, missileOdds } from '../../../rules/combat/missiles.ts';
import { strengthOf } from '../../../rules/combat/odds.ts';
import { canLaunchAt, complexShots, mightHunt } from '../../../rules/combat/targets.ts';
import { getComplex } from '../../../rules/lookup.ts';
import type { OrderOf } from '../../../rules/orders.ts';
import { isComplex, type Complex, type Unit } from '../../../rules/pieces.ts';
import { nameOf, unitName } from '../../../rules/wording.ts';
import { groundText } from '../../table/phrases.ts';
import { strengthText } from '../../table/UnitCard.tsx';
import type { ActingScope } from '../scope.ts';
import { giveAndDeselect, select, toggleUnit } from '../selection.ts';
import { OddsTable } from './OddsTable.tsx';
import { pictureOf } from './TargetRow.tsx';
import { YourPrograms } from './YourPrograms.tsx';

interface Props {
  scope: ActingScope;
  target: Unit | Complex;
}

function Why({ refusal }: { refusal: Refusal }): ReactNode {
  return (
    <p className="muted small">
      <WithGlossary quiet>{refusal.reason}</WithGlossary> <RuleLink rule={refusal.rule} />
    </p>
  );
}

/** A missile, or a complex's own attack. */
function ComplexShot({
  scope: { session, actingView },
  target,
  order,
}: Props & { order: OrderOf<'launch' | 'attack'> }): ReactNode {
  const refusal = checkOrder(actingView, order);
  if (isComplex(target)) return null;
  if (refusal) return <Why refusal={refusal} />;
  const launching = order.type === 'launch';
  const complex = getComplex(actingView, launching ? order.complex : (order.attackers[0] ?? ''));
  const battle = attackOdds(actingView, [complex.id], target.id);
  const odds = launching ? missileOdds(actingView, target) : battle.ok ? battle.value : battle.error;
  return (
    <div className="stack way">
      {!isRefusal(odds) && (
        <OddsTable odds={odds} target={target} byBoppers={false} ruleset={actingView.scenario.ruleset} />
      )}
      {launching && !isInStrikingRange(actingView, complex.hex, target) && (
        <p className="muted small">It strikes next turn, if its target is then within reach.</p>
      )}
      <button
        className="primary"
        data-cue={launching ? 'launch' : undefined}
        onClick={() => giveAndDeselect(session, [order])}
      >
        <WithGlossary quiet>
          {launching
            ? `Launch ${missileKindFor(actingView, target)} missile from ${nameOf(complex)}`
            : `Attack with ${nameOf(complex)}`}
        </WithGlossary>
      </button>
    </div>
  );
}

function BopperAttack({ scope: { session, actingView, selection }, target }: Props): ReactNode {
  const { attackers } = selection;
  const beside = boppersBeside(actingView, target).map((unit) => ({
    unit,
    refusal: checkAttacker(actingView, unit, target),
  }));
  if (beside.length === 0) return <p className="muted small">None of your units stands next to it.</p>;
  const odds = attackOdds(actingView, attackers, target.id);
  const reasons = new Map(
    beside.flatMap(({ refusal }) => (refusal ? [[refusal.reason, refusal] as const] : [])),
  );
  return (
    <div className="stack way">
      <div className="attackers" role="group" aria-label="Attackers">
        {beside.map(
          ({ unit, refusal }) =>
            !refusal && (
              <Check
                key={unit.id}
                checked={attackers.includes(unit.id)}
                onChange={() => toggleUnit(session, 'attackers', unit.id)}
              >
                <WithGlossary
                  quiet
                >{`${unitName(unit)}: ${strengthText(strengthOf(actingView, unit))}`}</WithGlossary>
              </Check>
            ),
        )}
      </div>
      {odds.ok && (
        <>
          <OddsTable odds={odds.value} target={target} byBoppers ruleset={actingView.scenario.ruleset} />
          <button
            className="primary"
            data-order="attack"
            data-cue="attack"
            onClick={() => giveAndDeselect(session, [{ type: 'attack', attackers, target: target.id }])}
          >
            Roll the attack
          </button>
        </>
      )}
      {!odds.ok && attackers.length > 0 && <Why refusal={odds.error} />}
      {[...reasons.values()].map((refusal) => (
        <Why key={refusal.reason} refusal={refusal} />
      ))}
      {beside.some(({ unit }) => !mightHunt(actingView, unit, target)) && <YourPrograms />}
    </div>
  );
}

export function AttackPlan({ scope, target }: Props): ReactNode {
  const { actingView } = scope;
  return (
    <>
      <header className="row" data-side={target.side}>
        <Counter picture={pictureOf(actingView, target)} size={44} />
        <div className="grow">
          <h2>
            Target: <WithGlossary>{nameOf(target)}</WithGlossary>
          </h2>
          <span className="detail">
            Strength {strengthText(strengthOf(actingView, target))}; {groundText(actingView, target.hex)}
          </span>
        </div>
        <IconButton
          icon="close"
          label="Choose another target"
          className="quiet"
          onClick={() => select(scope.session)}
        />
      </header>
      {enemyPieces(actingView).some((other) => canLaunchAt(actingView, other)) && (
        <p className="hint small">
          You still have a missile. Launch it first: any other attack ends the chance. <RuleLink rule="4.1" />
        </p>
      )}
      {complexShots(actingView, target).map((order) => (
        <ComplexShot key={JSON.stringify(order)} scope={scope} target={target} order={order} />
      ))}
      <BopperAttack scope={scope} target={target} />
    </>
  );
}
