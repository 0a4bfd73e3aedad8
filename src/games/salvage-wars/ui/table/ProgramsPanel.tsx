import type { ReactNode } from 'react';
import { enemyOf, SIDE_NAMES, type Side } from '../../../../core/sides.ts';
import { Abbr } from '../../../../ui/kit/Abbr.tsx';
import { RuleLink } from '../../../../ui/kit/RuleLink.tsx';
import { Counter } from '../../../../ui/map/Counter.tsx';
import { unitPicture } from '../../art/unit-picture.ts';
import { PROGRAMMED_TYPES, type ProgrammedType } from '../../rules/pieces.ts';
import { programmedTypeOf } from '../../rules/programs.ts';
import type { View } from '../../rules/view.ts';

function Target({ view, side, type }: { view: View; side: Side; type: ProgrammedType }): ReactNode {
  const target = view.programs[side][type];
  if (!view.bought[side]) return <span className="muted grow">not set yet</span>;
  if (!target)
    return (
      <span className="grow">
        <span className="masked">secret</span>
      </span>
    );
  const present = view.units.some((unit) => unit.side !== side && unit.type === target);
  return (
    <>
      <Counter
        picture={unitPicture({ side: enemyOf(side), type: target }, view.scenario.ruleset)}
        size={32}
      />
      <span className="grow">
        <Abbr>{`${target}s`}</Abbr>
        <span className="detail">
          {view.revealed[side][type] ? 'known' : 'secret'}
          {!present && view.turn > 0 && ', none in play'}
        </span>
      </span>
    </>
  );
}

interface Props {
  view: View;
  first?: Side;
  /** More for a side's heading, and for each of its programs. */
  headerFor?: (side: Side) => ReactNode;
  controlFor?: (side: Side, type: ProgrammedType) => ReactNode;
}

export function ProgramsPanel({ view, first = view.side, headerFor, controlFor }: Props): ReactNode {
  const types = PROGRAMMED_TYPES.filter((type) => programmedTypeOf(view, { type }));
  return (
    <div className="stack">
      {[first, enemyOf(first)].map((side) => (
        <section
          key={side}
          className="card side-card"
          data-side={side}
          aria-label={`${SIDE_NAMES[side]}’s programs`}
        >
          <header className="row">
            <h3 className="grow">{SIDE_NAMES[side]}’s programs</h3>
            {headerFor?.(side)}
          </header>
          <ul className="items plain-list">
            {types.map((type) => (
              <li key={type}>
                <Counter picture={unitPicture({ side, type }, view.scenario.ruleset)} size={32} />
                <span className="program-type">
                  <Abbr>{`${type}s`}</Abbr> hunt
                </span>
                <Target view={view} side={side} type={type} />
                {controlFor?.(side, type)}
              </li>
            ))}
          </ul>
        </section>
      ))}
      <p className="muted small">
        Each of these types attacks only the type that it hunts, and any complex. A program is secret until it
        is used: <RuleLink rule="6.3" />.
      </p>
    </div>
  );
}
