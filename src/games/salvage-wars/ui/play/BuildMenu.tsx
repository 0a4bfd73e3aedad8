import { useState, type ReactNode } from 'react';
import { count } from '../../../../core/text.ts';
import { WithGlossary } from '../../../../ui/kit/Abbr.tsx';
import { Counter } from '../../../../ui/map/Counter.tsx';
import { unitPicture } from '../../art/unit-picture.ts';
import { mostToOpen } from '../../rules/factory/jobs.ts';
import { specOf } from '../../rules/lookup.ts';
import type { JobRequest } from '../../rules/orders.ts';
import type { Complex } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { Pay } from '../table/Jobs.tsx';
import { MissileMix } from './MissileMix.tsx';

/** What a complex can start to make. */
export function BuildMenu({ view, complex }: { view: View; complex: Complex }): ReactNode {
  const { ruleset, sides, builtMissiles } = view.scenario;
  const { size, bp: batchBp, rp: batchRp } = ruleset.missiles.batch;
  const [air, setAir] = useState(Math.floor(size / 3));
  const pay = (verb: string, what: string, job: JobRequest, needed: number): ReactNode => (
    <Pay
      verb={verb}
      what={what}
      needed={needed}
      most={mostToOpen(view, complex, job)}
      orderFor={(bp) => ({ type: 'openJob', complex: complex.id, job, bp })}
    />
  );
  return (
    <div>
      <h4>Build</h4>
      <ul className="items plain-list">
        {sides[view.side].types.map((type) => {
          const { name, cost } = specOf(view, type);
          return (
            <li key={type}>
              <Counter picture={unitPicture({ side: view.side, type }, ruleset)} size={36} />
              <span className="grow">
                {name}
                <span className="detail">
                  <WithGlossary quiet>{`${count(cost, 'BP')} and ${count(cost, 'RP')}`}</WithGlossary>
                </span>
              </span>
              {pay('Build', type, { kind: 'build', type }, cost)}
            </li>
          );
        })}
        {builtMissiles && (
          <li>
            <span className="grow">
              <MissileMix total={size} air={air} onChange={setAir} />
              <span className="detail">
                <WithGlossary quiet>{`${count(batchBp, 'BP')} and ${count(batchRp, 'RP')}`}</WithGlossary>
              </span>
            </span>
            {pay('Make', 'missiles', { kind: 'missiles', missiles: { ground: size - air, air } }, batchBp)}
          </li>
        )}
      </ul>
    </div>
  );
}
