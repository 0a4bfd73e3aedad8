import type { ReactNode } from 'react';
import { Icon } from '../../../../../ui/kit/Icon.tsx';
import { Counter } from '../../../../../ui/map/Counter.tsx';
import { counterOf } from '../../../art/counter.ts';
import { nameOf } from '../../../rules/lookup.ts';
import type { Model } from '../../../rules/state.ts';
import { statusOf } from '../../table/phrases.ts';
import { choose } from '../pointing.ts';
import { useScope } from '../scope.ts';
import { unitOf, type Unit } from '../units.ts';

/** A squad in hand. Each trooper's picture parts it from the rest. */
export function SquadCard({ unit, children }: { unit: Unit; children: ReactNode }): ReactNode {
  const scope = useScope();
  const { view } = scope;
  return (
    <>
      <div data-side={unit.leader.side}>
        <h3 className="side-text">{unit.name}</h3>
        <div className="row reserve" role="group" aria-label="Troopers">
          {unit.models.map((model) => {
            const about = [nameOf(view, model.id), ...statusOf(view, model)].join(', ');
            return (
              <button
                key={model.id}
                className="quiet"
                data-cue={`alone ${model.id}`}
                aria-label={about}
                data-tip={about}
                onClick={() => choose(scope, model, true)}
              >
                <Counter picture={counterOf(view, model)} size={50} />
              </button>
            );
          })}
        </div>
      </div>
      {children}
      <p className="muted small">
        The squad acts as one. Pick a trooper to see its card, or to have it{' '}
        {view.phase === 'move' ? 'move' : 'throw or fight'} alone.
      </p>
    </>
  );
}

/** For a trooper that has been parted from its squad. */
export function Rejoin({ model }: { model: Model }): ReactNode {
  const scope = useScope();
  const { isSquad, name } = unitOf(scope.view, model);
  if (!isSquad) return null;
  return (
    <div className="row compact">
      <button
        data-cue="wholeSquad"
        data-tip="Give the next order to the whole squad (S)"
        onClick={() => choose(scope, model)}
      >
        <Icon name="back" /> All of {name}
      </button>
    </div>
  );
}
