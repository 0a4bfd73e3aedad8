import { useMemo, useState, type ReactNode } from 'react';
import { sameData } from '../../../../../core/same-data.ts';
import { count } from '../../../../../core/text.ts';
import { tellRefusal } from '../../../../../store/notices.ts';
import { Abbr, WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { Confirm } from '../../../../../ui/kit/Dialog.tsx';
import { Stepper } from '../../../../../ui/kit/Stepper.tsx';
import { Counter } from '../../../../../ui/map/Counter.tsx';
import { useKept } from '../../../../../ui/play/use-kept.ts';
import { suggestedForces } from '../../../ai/setup/forces.ts';
import { missilePicture } from '../../../art/missile-picture.ts';
import { unitPicture } from '../../../art/unit-picture.ts';
import { specOf } from '../../../rules/lookup.ts';
import type { OrderOf } from '../../../rules/orders.ts';
import {
  byProgram,
  NO_MISSILES,
  PROGRAMMED_TYPES,
  UNIT_TYPES,
  type UnitType,
} from '../../../rules/pieces.ts';
import { programmedTypeOf } from '../../../rules/programs.ts';
import { edgeOf } from '../../../rules/setup/edge.ts';
import { checkForce, forceCost, forceLimits } from '../../../rules/setup/purchase.ts';
import type { View } from '../../../rules/view.ts';
import { MissileMix } from '../MissileMix.tsx';
import type { ActingScope } from '../scope.ts';
import { ownNotes } from '../standing/plans.ts';
import { setUpForMe } from './SetupNow.tsx';

type Basket = OrderOf<'purchase'>;

interface PartProps {
  own: View;
  basket: Basket;
  change: (changes: Partial<Basket>) => void;
}

function UnitRows({ own, basket, change }: PartProps): ReactNode {
  const { ruleset, sides } = own.scenario;
  const amountOf = (type: UnitType): number => basket.units.filter((unit) => unit === type).length;
  const setAmount = (type: UnitType, amount: number): void =>
    change({
      units: UNIT_TYPES.flatMap((each) =>
        Array.from({ length: each === type ? amount : amountOf(each) }, () => each),
      ),
    });
  return sides[own.side].types.map((type) => (
    <li key={type}>
      <Counter picture={unitPicture({ side: own.side, type }, ruleset)} size={40} />
      <span className="grow">
        {specOf(own, type).name}
        <span className="detail">
          <WithGlossary>{`${type}, ${count(specOf(own, type).cost, 'RP')} each`}</WithGlossary>
        </span>
      </span>
      <Stepper label={`${type}s`} value={amountOf(type)} onChange={(amount) => setAmount(type, amount)} />
    </li>
  ));
}

function MissileRow({ own, basket, change }: PartProps): ReactNode {
  const { size, rp } = own.scenario.ruleset.missiles.batch;
  const { ground, air } = basket.missiles ?? NO_MISSILES;
  const setMix = (total: number, inAir: number): void =>
    change({ missiles: { ground: total - inAir, air: inAir } });
  return (
    <li>
      <Counter picture={missilePicture({ side: own.side, kind: 'ground' })} size={40} />
      <span className="grow">
        Missiles
        <MissileMix total={ground + air} air={air} onChange={(inAir) => setMix(ground + air, inAir)} />
        <span className="detail">
          <WithGlossary quiet>{`${count(rp, 'RP')} for a batch of ${size}`}</WithGlossary>
        </span>
      </span>
      <Stepper
        label="missile batches"
        value={(ground + air) / size}
        onChange={(batches) => setMix(batches * size, Math.min(air, batches * size))}
      />
    </li>
  );
}

function ProgramChoices({ own, basket, change }: PartProps): ReactNode {
  return (
    <div className="program-choices">
      {PROGRAMMED_TYPES.filter((type) => programmedTypeOf(own, { type })).map((type) => (
        <label key={type} className="field">
          <span>
            <Abbr quiet>{`${type}s`}</Abbr> hunt
          </span>
          <select
            value={basket.programs[type]}
            onChange={(event) => change({ programs: { ...basket.programs, [type]: event.target.value } })}
          >
            {UNIT_TYPES.map((target) => (
              <option key={target} value={target}>
                {specOf(own, target).name}s
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}

/** The secret purchase. Give it the side as its key. */
export function Purchase({ scope }: { scope: ActingScope }): ReactNode {
  const { session, actingView } = scope;
  const suggestions = useMemo(() => suggestedForces(actingView), [actingView]);
  const { basket: kept, ...notes } = ownNotes(scope);
  const [confirming, setConfirming] = useState(false);
  const first = suggestions[0]?.order ?? { units: [], programs: byProgram((type) => type) };
  // The side's notes keep the basket, so it survives a reload and stays secret.
  const [basket, setBasket] = useKept<Basket>(
    { ...(kept ?? first), type: 'purchase' },
    ({ type: _type, ...contents }) => session.give([], { notes: { ...notes, basket: contents } }),
  );
  const buy = (): void =>
    void session.give([basket], kept || !sameData(basket, { ...first, type: 'purchase' }) ? { notes } : {});
  const { budget, control } = forceLimits(actingView, actingView.side);
  const cost = forceCost(actingView, basket);
  const chosen = suggestions.find(({ order }) => sameData(order, basket));
  function change(changes: Partial<Basket>): void {
    const next = { ...basket, ...changes };
    const refusal = checkForce(actingView, actingView.side, next);
    if (refusal) tellRefusal(refusal);
    else setBasket(next);
  }
  const parts = { own: actingView, basket, change };
  return (
    <>
      <h2>Buy your force</h2>
      <p>
        You have the <b>{edgeOf(actingView, actingView.side)} edge</b>, shaded on the map, and play{' '}
        {actingView.first === actingView.side ? 'first' : 'second'}.
      </p>
      <div className="row compact" role="group" aria-label="Suggested forces">
        {suggestions.map((suggestion) => (
          <button
            key={suggestion.name}
            aria-pressed={suggestion === chosen}
            onClick={() => setBasket(suggestion.order)}
          >
            {suggestion.name}
          </button>
        ))}
        <button onClick={() => change({ units: [], missiles: NO_MISSILES })}>Clear</button>
      </div>
      <p className="muted small two-lines">
        <WithGlossary>
          {chosen?.description ?? 'Your own design. Without an SB you can gather no more RPs.'}
        </WithGlossary>
      </p>
      <ul className="items plain-list">
        <UnitRows {...parts} />
        {actingView.scenario.builtMissiles && <MissileRow {...parts} />}
      </ul>
      <h3>Secret programs</h3>
      <p className="muted small">
        Each of these types attacks only the enemy type that it hunts, and any complex.
      </p>
      <ProgramChoices {...parts} />
      <div className="checkout stack">
        <p role="status">
          <WithGlossary quiet>
            {`Spent ${cost} of a budget of ${budget} RPs, on ${basket.units.length} of the ${control} BOPPERs that you can control. Left for the factory: ${count(actingView.scenario.sides[actingView.side].rp - cost, 'RP')}.`}
          </WithGlossary>
        </p>
        <div className="row">
          <button
            className="primary grow"
            data-order="purchase"
            onClick={() => (basket.units.length > 0 ? buy() : setConfirming(true))}
          >
            Buy this force
          </button>
          <button onClick={() => setUpForMe(scope)}>Do it for me</button>
        </div>
      </div>
      {confirming && (
        <Confirm
          title="Start with no BOPPERs?"
          confirm="Buy nothing"
          cancel="Go back"
          onConfirm={buy}
          onClose={() => setConfirming(false)}
        >
          <p>
            <WithGlossary
              quiet
            >{`You will have nothing to fight or salvage with until your factory starts work, on turn ${actingView.scenario.productionTurn}.`}</WithGlossary>
          </p>
        </Confirm>
      )}
    </>
  );
}
