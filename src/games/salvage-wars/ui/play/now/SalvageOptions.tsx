import { useState, type ReactNode } from 'react';
import { count } from '../../../../../core/text.ts';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { Check } from '../../../../../ui/kit/Choice.tsx';
import { Stepper } from '../../../../../ui/kit/Stepper.tsx';
import { salvageOptions } from '../../../rules/movement/salvage.ts';
import type { Order, OrderOf } from '../../../rules/orders.ts';
import type { Unit } from '../../../rules/pieces.ts';
import type { View } from '../../../rules/view.ts';
import { OrderButton } from '../../table/command.tsx';
import { salvageName } from '../../table/phrases.ts';
import type { ActingScope } from '../scope.ts';
import { toggleUnit } from '../selection.ts';

function labelOf(view: View, unit: Unit, order: Order): string {
  const named = (id: string): string => {
    const item = view.debris.find((debris) => debris.item.id === id)?.item;
    return item ? salvageName(item) : id;
  };
  if (order.type === 'tow') return `Tow the ${named(order.wreck)}`;
  if (order.type !== 'pickUp') return order.type === 'dropWreck' ? 'Drop the wreck' : 'Unload the chit';
  return order.chit
    ? `Pick up the loose ${named(order.chit)}`
    : `Pick up a grade ${view.sites[unit.hex]} chit`;
}

function Transfer({ order }: { order: OrderOf<'loadRp' | 'unloadRp'> }): ReactNode {
  const [wanted, setWanted] = useState(Infinity);
  const rp = Math.min(wanted, order.rp);
  const verb = order.type === 'loadRp' ? 'Load' : 'Unload';
  return (
    <span className="row">
      <OrderButton order={{ ...order, rp }}>
        <WithGlossary quiet>{`${verb} ${count(rp, 'RP')}`}</WithGlossary>
      </OrderButton>
      <Stepper
        label={`RPs to ${verb.toLowerCase()}`}
        value={rp}
        least={1}
        most={order.rp}
        onChange={setWanted}
      />
    </span>
  );
}

/** What an SB can do where it stands. */
export function SalvageOptions({
  scope: { session, actingView, selection },
  unit,
}: {
  scope: ActingScope;
  unit: Unit;
}): ReactNode {
  const { keepingLoad, hitching } = selection;
  return (
    <>
      <div className="row">
        {salvageOptions(actingView, unit).map((order) =>
          order.type === 'loadRp' || order.type === 'unloadRp' ? (
            <Transfer key={order.type} order={order} />
          ) : (
            <OrderButton
              key={JSON.stringify(order)}
              order={order}
              className={order.type === 'pickUp' || order.type === 'tow' ? 'primary' : undefined}
            >
              <WithGlossary quiet>{labelOf(actingView, unit, order)}</WithGlossary>
            </OrderButton>
          ),
        )}
      </div>
      <div className="small">
        <Check
          checked={!keepingLoad.includes(unit.id)}
          onChange={() => toggleUnit(session, 'keepingLoad', unit.id)}
        >
          Unload on arriving inside
        </Check>
        {!unit.tow && actingView.debris.some(({ item }) => item.kind === 'wreck') && (
          <Check
            checked={hitching.includes(unit.id)}
            onChange={() => toggleUnit(session, 'hitching', unit.id)}
          >
            Tow the first wreck on its path
          </Check>
        )}
      </div>
    </>
  );
}
