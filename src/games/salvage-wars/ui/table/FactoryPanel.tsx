import type { ReactNode } from 'react';
import { SIDE_NAMES, type Side } from '../../../../core/sides.ts';
import { capital, count } from '../../../../core/text.ts';
import { Abbr, WithGlossary } from '../../../../ui/kit/Abbr.tsx';
import { Counter } from '../../../../ui/map/Counter.tsx';
import { Pips } from '../../../../ui/table/Pips.tsx';
import { complexPicture } from '../../art/complex-picture.ts';
import { committedTypes, controlRating } from '../../rules/factory/limits.ts';
import { ratingsOf } from '../../rules/lookup.ts';
import type { Complex } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { nameOf } from '../../rules/wording.ts';
import { Bay, Jobs } from './Jobs.tsx';
import { forceText, missilesText } from './phrases.ts';

function Ratings({ view, complex }: { view: View; complex: Complex }): ReactNode {
  const { ruleset, productionTurn, builtMissiles } = view.scenario;
  const { buildPoints, launchers } = ratingsOf(view, complex);
  const { destroyedAt, strength } = ruleset.complexes[complex.grade];
  const working = view.phase === 'factory' && complex.side === view.side;
  return (
    <dl className="facts">
      <dt>
        <Abbr quiet>RPs</Abbr> in stock
      </dt>
      <dd data-testid="stock">
        <b>{complex.rp}</b>
      </dd>
      <dt>
        <Abbr quiet>BPs</Abbr> {working ? 'left' : 'a turn'}
      </dt>
      <dd>
        <Pips label="Build Points" filled={working ? complex.bp : buildPoints} of={buildPoints} />
        {view.turn < productionTurn && <span className="muted"> from turn {productionTurn}</span>}
      </dd>
      {destroyedAt !== null && (
        <>
          <dt>Damage</dt>
          <dd>
            <Pips
              kind="square"
              label="Damage"
              filled={complex.damage}
              pending={complex.pendingDamage}
              of={destroyedAt}
            />
          </dd>
        </>
      )}
      <dt>Defences</dt>
      <dd>
        strength {strength}, {count(launchers, 'missile')} a turn
        {builtMissiles && `; ${missilesText(complex.missiles)} left`}
      </dd>
      {complex.side && (
        <>
          <dt>Control</dt>
          <dd>
            {committedTypes(view, complex.side).length} of {controlRating(view, complex.side)}{' '}
            <Abbr quiet>BOPPERs</Abbr>
          </dd>
        </>
      )}
    </dl>
  );
}

/** What a complex has left and has just done. On a phone this stays in sight above the list of things to build. */
function Means({ view, complex }: { view: View; complex: Complex }): ReactNode {
  const inside = view.units.filter(({ hex, side }) => hex === complex.hex && side === complex.side);
  const parts = [
    `${count(complex.bp, 'BP')} and ${count(complex.rp, 'RP')} left`,
    inside.length > 0 && `inside: ${forceText(inside.map(({ type }) => type))}`,
    complex.jobs.length > 0 && `${count(complex.jobs.length, 'job')} open`,
  ];
  return (
    <p className="means">
      <WithGlossary quiet>{parts.filter(Boolean).join('; ')}</WithGlossary>
    </p>
  );
}

interface Props {
  view: View;
  /** This side's complexes come first. */
  first?: Side;
  /** More for a complex's card, such as what it can build. */
  extra?: (complex: Complex) => ReactNode;
}

export function FactoryPanel({ view, first = view.side, extra }: Props): ReactNode {
  if (view.complexes.length === 0) return <p className="muted">No factory has been placed yet.</p>;
  const complexes = view.complexes.toSorted((a, b) => Number(b.side === first) - Number(a.side === first));
  return (
    <div className="stack">
      {complexes.map((complex) => (
        <section
          key={complex.id}
          className="card stack side-card"
          data-side={complex.side}
          aria-label={capital(nameOf(complex))}
        >
          <header className="row">
            <Counter picture={complexPicture(complex)} size={36} />
            <h3 className="grow">
              <WithGlossary quiet>{capital(nameOf(complex))}</WithGlossary>
            </h3>
            <span className="muted small">
              {complex.grade === 'neutral'
                ? `held by ${complex.side ? SIDE_NAMES[complex.side] : 'no one'}`
                : `${capital(complex.grade)} model`}
            </span>
          </header>
          {view.phase === 'factory' && complex.side === view.side && <Means view={view} complex={complex} />}
          <Ratings view={view} complex={complex} />
          <Jobs view={view} complex={complex} />
          <Bay view={view} complex={complex} />
          {extra?.(complex)}
        </section>
      ))}
    </div>
  );
}
