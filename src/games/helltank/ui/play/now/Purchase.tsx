import { useState, type ReactNode } from 'react';
import { sameData } from '../../../../../core/same-data.ts';
import type { Side } from '../../../../../core/sides.ts';
import { sum } from '../../../../../core/sum.ts';
import { capital, count } from '../../../../../core/text.ts';
import { tellRefusal } from '../../../../../store/notices.ts';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { Choice } from '../../../../../ui/kit/Choice.tsx';
import { useKept } from '../../../../../ui/play/use-kept.ts';
import { suggestedForces } from '../../../ai/setup.ts';
import { NO_NOTES } from '../../../rules/notes.ts';
import type { OrderOf } from '../../../rules/orders.ts';
import { costOf, UNIT_TYPES, type UnitType } from '../../../rules/ruleset.ts';
import type { Edge, Scenario } from '../../../rules/scenario.ts';
import {
  checkLimits,
  checkWeapons,
  choosingGroups,
  groupCost,
  mostOf,
  type Force,
} from '../../../rules/setup/force.ts';
import { dollars } from '../../../rules/wording.ts';
import { aimsOf, groupText } from '../../table/mission.ts';
import { forceText } from '../../table/phrases.ts';
import { setUpForMe } from '../advice.ts';
import { OrderButton } from '../OrderButton.tsx';
import { useScope } from '../scope.ts';
import { Mix, TypeRow } from './PurchaseRows.tsx';

/** The money that is left in those groups which could still pay for a unit. */
function unspentOf(scenario: Scenario, side: Side, force: Force, types: readonly UnitType[]): number {
  const inStock = types.filter(
    (type) => force.units.filter((unit) => unit.type === type).length < mostOf(scenario, side, type),
  );
  const cheapest = Math.min(
    ...inStock.map((type) => costOf(scenario.ruleset, scenario.period, type) ?? Infinity),
  );
  const left = scenario.sides[side].groups.map(({ budget }, n) => budget - groupCost(scenario, force, n));
  return sum(left, (money) => (money >= cheapest ? money : 0));
}

/** The secret purchase. Give it the side as its key. */
export function Purchase(): ReactNode {
  const scope = useScope();
  const { view } = scope;
  const { scenario, side } = view;
  const setup = scenario.sides[side];
  const choosing = choosingGroups(setup);
  const [suggestions] = useState(() => suggestedForces(view));
  const notes = scope.snapshot.notes ?? NO_NOTES;
  const first = suggestions[0]?.order ?? {
    units: [],
    edges: choosing.flatMap(({ edges }) => edges.slice(0, 1)),
  };
  const [basket, setBasket] = useKept<OrderOf<'purchase'>>(
    { ...(notes.basket ?? first), type: 'purchase' },
    ({ type: _type, ...force }) => scope.session.give([], { notes: { ...notes, basket: force } }),
  );
  const [shown, setShown] = useState(0);
  const group = setup.groups[shown];
  const chosen = suggestions.find(({ order }) => sameData(order, basket));
  const suggested = [chosen, ...suggestions].flatMap((each) => each?.order.units ?? []);
  const types = UNIT_TYPES.filter((type) => mostOf(scenario, side, type) > 0);
  const unspent = unspentOf(scenario, side, basket, types);
  const edgeAt = group ? choosing.indexOf(group) : -1;
  const edge = basket.edges?.[edgeAt];
  const mixes = view.depot[side].map((_, n) => basket.depot?.[n] ?? []);

  function change(changes: Partial<Force>): void {
    const next = { ...basket, ...changes };
    const refusal =
      checkLimits(scenario, side, next) ??
      next.depot?.map((mix) => checkWeapons(scenario, 'helltank', mix)).find(Boolean);
    if (refusal) tellRefusal(refusal);
    else setBasket(next);
  }

  return (
    <>
      <h2>Buy your force, Period {scenario.period}</h2>
      <p className="small">
        <WithGlossary quiet>{aimsOf(scenario, side).join(' ')}</WithGlossary>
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
        <button onClick={() => change({ units: [] })}>Clear</button>
      </div>
      <p className="muted small two-lines">{chosen?.description ?? 'Your own design.'}</p>
      {view.depot[side].map(({ disabled, damage, allowance }, n) => (
        <Mix
          key={n}
          scenario={scenario}
          type="helltank"
          name={`Helltank ${n + 1}: ${damage} damage, ${count(allowance, 'MP')}, ${count(disabled, 'weapon')} to be disabled by lot`}
          mix={mixes[n]}
          onChange={(mix) => change({ depot: mixes.with(n, mix) })}
        />
      ))}
      {setup.groups.length > 1 && (
        <Choice
          label="Each group has its own budget"
          value={String(shown)}
          options={Object.fromEntries(
            setup.groups.map(({ turn, earlyOn, budget }, n) => [
              n,
              `${turn === 0 ? 'On the map' : earlyOn ? 'Reinforcements' : `Turn ${turn}`}: ${groupCost(scenario, basket, n)}/${budget}`,
            ]),
          )}
          onChange={(n) => setShown(Number(n))}
        />
      )}
      {group && <p className="small">{capital(groupText(scenario, group))}.</p>}
      {group && edge && (
        <Choice
          label="Its secret edge"
          value={edge}
          options={
            Object.fromEntries(group.edges.map((each) => [each, capital(each)])) as Record<Edge, string>
          }
          onChange={(next) => change({ edges: basket.edges?.with(edgeAt, next) })}
        />
      )}
      <ul className="items purchase plain-list">
        {group &&
          types.map((type) => (
            <TypeRow
              key={type}
              scenario={scenario}
              side={side}
              type={type}
              group={shown}
              units={basket.units}
              usual={suggested.find((unit) => unit.type === type)?.weapons}
              onChange={(units) => change({ units })}
            />
          ))}
      </ul>
      <div className="checkout stack">
        <p role="status" className="small">
          {group && (
            <b>{`Spent ${groupCost(scenario, basket, shown)} of ${dollars(group.budget)}${setup.groups.length > 1 ? ' on this group' : ''}. `}</b>
          )}
          In all:{' '}
          {forceText(
            scenario.ruleset,
            basket.units.map(({ type }) => type),
          ) || 'nothing yet'}
          . {unspent > 0 && <b>{`${dollars(unspent)} would be lost unspent.`}</b>}
        </p>
        <div className="row">
          <OrderButton className="primary grow" order={basket}>
            Buy this force
          </OrderButton>
          <button onClick={() => setUpForMe(scope)}>Do it for me</button>
        </div>
      </div>
    </>
  );
}
