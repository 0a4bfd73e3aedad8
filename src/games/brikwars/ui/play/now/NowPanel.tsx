import type { ReactNode } from 'react';
import { capital, count } from '../../../../../core/text.ts';
import { HintCard } from '../../../../../ui/play/HintCard.tsx';
import { Recap } from '../../../../../ui/play/Recap.tsx';
import { PieceButton } from '../../../../../ui/table/PieceButton.tsx';
import { counterOf } from '../../../art/counter.ts';
import { brainsDue } from '../../../rules/brains/obey.ts';
import { modelsOf, nameOf, ridersOf } from '../../../rules/lookup.ts';
import type { Model } from '../../../rules/state.ts';
import { isUnattended } from '../../../rules/unattended.ts';
import { HexCard } from '../../table/HexCard.tsx';
import { ModelCard } from '../../table/ModelCard.tsx';
import { ModelRow } from '../../table/ModelsPanel.tsx';
import { fewOf, nearestEnemyText } from '../../table/phrases.ts';
import { openingsOf } from '../openings.ts';
import { choose } from '../pointing.ts';
import { useScope } from '../scope.ts';
import { select } from '../selection.ts';
import { waitingUnits, whyUnitStays } from '../units.ts';
import { Attackers, Attacks } from './Attacks.tsx';
import { BrainOrders } from './BrainOrders.tsx';
import { Casualties } from './Casualties.tsx';
import { MoveOrders } from './MoveOrders.tsx';
import { Deployment, OpeningChoice, SwapNote } from './Setup.tsx';
import { Rejoin, SquadCard } from './SquadCard.tsx';
import { Unattended } from './Unattended.tsx';

/** Those that wait for an order, for whoever has none of them in hand. */
function Waiting(): ReactNode {
  const scope = useScope();
  const { view } = scope;
  const units = waitingUnits(view);
  const brains = modelsOf(view, view.side).filter((model) => brainsDue(view, model).length > 0);
  const title = view.phase === 'move' ? 'Yet to move' : 'Able to attack';
  return (
    <>
      {units.length > 0 && (
        <section>
          <h4>{title}</h4>
          <ul className="plain-list" aria-label={title}>
            {units.map(({ id, name, leader, models, isSquad }) => (
              <li key={id}>
                <PieceButton
                  data-cue={`unit ${id}`}
                  picture={counterOf(view, leader)}
                  name={name}
                  detail={capital(
                    `${isSquad ? `${count(models.length, 'trooper')}; ` : ''}${nearestEnemyText(view, leader)}`,
                  )}
                  onClick={() => choose(scope, leader)}
                />
              </li>
            ))}
          </ul>
        </section>
      )}
      {brains.length > 0 && (
        <p className="muted small">
          {fewOf(brains.map(({ id }) => nameOf(view, id)))} will obey{' '}
          {brains.length > 1 ? 'their programs' : 'its program'} when you end this phase.
        </p>
      )}
    </>
  );
}

function Selected({ model }: { model: Model }): ReactNode {
  const scope = useScope();
  const { view, acting, inHand } = scope;
  const orders = inHand && (view.phase === 'move' ? <MoveOrders unit={inHand} /> : <Attacks unit={inHand} />);
  if (inHand?.isSquad) return <SquadCard unit={inHand}>{orders}</SquadCard>;
  const riders = ridersOf(view, model.id);
  return (
    <>
      <ModelCard view={view} id={model.id}>
        {inHand && <Rejoin model={model} />}
        {orders}
        {acting && view.turn > 0 && <BrainOrders model={model} />}
        {acting && !inHand && view.phase === 'combat' && <Attackers target={model} />}
      </ModelCard>
      {riders.length > 0 && (
        <section>
          <h4>Riders{inHand && ': pick one to get out, or to shoot'}</h4>
          {riders.map((rider) => (
            <ModelRow key={rider.id} view={view} model={rider} onClick={() => choose(scope, rider)} />
          ))}
        </section>
      )}
    </>
  );
}

/** The Selection panel: the decision that is wanted, and whatever is selected. */
export function NowPanel(): ReactNode {
  const { session, view, acting, model, inHand, selection } = useScope();
  const hint = selection.hint && <HintCard hint={selection.hint} onDismiss={() => select(session)} />;
  if (acting && (view.phase === 'choose' || view.phase === 'deploy'))
    return (
      <>
        {hint}
        {view.phase === 'choose' ? <OpeningChoice /> : <Deployment />}
      </>
    );
  const isIdle =
    inHand === null ||
    (view.phase === 'move' ? whyUnitStays(view, inHand) !== null : openingsOf(view, inHand).length === 0);
  return (
    <>
      {hint}
      {acting && isUnattended(view) && <Unattended />}
      {acting && view.phase === 'swap' && <SwapNote />}
      {acting && view.phase === 'move' && !model && <Casualties />}
      {model && <Selected key={model.id} model={model} />}
      {selection.hex !== null && !inHand && <HexCard view={view} hex={selection.hex} />}
      {acting && view.turn > 0 && isIdle && <Waiting />}
      <Recap lines={model ? 3 : 8} />
    </>
  );
}
