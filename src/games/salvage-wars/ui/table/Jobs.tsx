import type { ReactNode } from 'react';
import { capital, count } from '../../../../core/text.ts';
import { WithGlossary } from '../../../../ui/kit/Abbr.tsx';
import { Icon } from '../../../../ui/kit/Icon.tsx';
import { Counter } from '../../../../ui/map/Counter.tsx';
import { Pips } from '../../../../ui/table/Pips.tsx';
import { salvagePicture } from '../../art/salvage-picture.ts';
import { costOf, expectedYield, mostPayable } from '../../rules/factory/costs.ts';
import { mostToOpen } from '../../rules/factory/jobs.ts';
import type { Order } from '../../rules/orders.ts';
import type { Complex } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { OrderButton } from './command.tsx';
import { salvageName, workName } from './phrases.ts';

interface Props {
  view: View;
  complex: Complex;
}

const isWorking = ({ view, complex }: Props): boolean =>
  view.phase === 'factory' && complex.side === view.side;

interface PayProps {
  verb: string;
  what: string;
  /** The BPs that can be paid now, and those that the job still needs. */
  most: number;
  needed: number;
  orderFor: (bp: number) => Order;
}

/** All that can be paid in one press, or one BP at a time. */
export function Pay({ verb, what, most, needed, orderFor }: PayProps): ReactNode {
  const bp = Math.max(1, most);
  return (
    <span className="pay">
      <OrderButton order={orderFor(bp)} aria-label={`${verb} ${what}`}>
        {verb}
        {most > 0 && most < needed && (
          <span className="detail">
            <WithGlossary quiet>{`${most} of ${needed} BPs`}</WithGlossary>
          </span>
        )}
      </OrderButton>
      {most > 1 && (
        <OrderButton
          order={orderFor(1)}
          data-cue={undefined}
          tip="Pay only 1 BP now, and the rest later"
          aria-label={`Pay 1 BP only: ${what}`}
        >
          +1 BP
        </OrderButton>
      )}
    </span>
  );
}

export function Jobs(props: Props): ReactNode {
  const { view, complex } = props;
  const { ruleset } = view.scenario;
  if (complex.jobs.length === 0) return null;
  return (
    <div>
      <h4>Jobs</h4>
      <ul className="items plain-list">
        {complex.jobs.map((job) => {
          const at = { complex: complex.id, job: job.id };
          const what = workName(job.work);
          return (
            <li key={job.id}>
              <span className="grow">
                <WithGlossary quiet>{capital(what)}</WithGlossary>
                <br />
                <Pips label="BPs paid" filled={job.bpPaid} of={costOf(ruleset, job.work).bp} />
              </span>
              {isWorking(props) && (
                <>
                  <Pay
                    verb="Work on"
                    what={what}
                    most={mostPayable(ruleset, complex, job)}
                    needed={costOf(ruleset, job.work).bp - job.bpPaid}
                    orderFor={(bp) => ({ type: 'payJob', ...at, bp })}
                  />
                  <OrderButton
                    className="icon-button quiet"
                    order={{ type: 'cancelJob', ...at }}
                    aria-label={`Cancel ${what}`}
                  >
                    <Icon name="close" />
                  </OrderButton>
                </>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function Bay(props: Props): ReactNode {
  const { view, complex } = props;
  const { ruleset } = view.scenario;
  if (complex.bay.length === 0)
    return <p className="muted small">The bay is empty: nothing waits to be processed.</p>;
  return (
    <div>
      <h4>Bay</h4>
      <ul className="items plain-list">
        {complex.bay.map((item) => {
          const job = { kind: 'process', item: item.id } as const;
          const { bp: needed } = costOf(ruleset, { kind: 'process', item });
          return (
            <li key={item.id}>
              <Counter picture={salvagePicture(item)} size={32} />
              <span className="grow">
                <WithGlossary quiet>{capital(salvageName(item))}</WithGlossary>
                <span className="detail">
                  <WithGlossary
                    quiet
                  >{`${count(needed, 'BP')} for about ${expectedYield(ruleset, item).toFixed(1)} RPs`}</WithGlossary>
                </span>
              </span>
              {isWorking(props) && (
                <Pay
                  verb="Process"
                  what={salvageName(item)}
                  most={mostToOpen(view, complex, job)}
                  needed={needed}
                  orderFor={(bp) => ({ type: 'openJob', complex: complex.id, job, bp })}
                />
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
