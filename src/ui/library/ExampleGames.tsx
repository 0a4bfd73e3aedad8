import { useEffect, useState, type ReactNode } from 'react';
import { STANDARD_SCENARIOS } from '../../games/salvage-wars/content/scenarios.ts';
import { WithGlossary } from '../kit/Abbr.tsx';
import { Icon } from '../kit/Icon.tsx';
import { PATHS } from '../paths.ts';
import { listExamples, type Example } from './examples.ts';
import { Thumbnail } from './Thumbnail.tsx';

export function ExampleGames(): ReactNode {
  const [examples, setExamples] = useState<readonly Example[]>([]);
  useEffect(() => {
    listExamples().then(setExamples, () => null);
  }, []);
  if (examples.length === 0) return null;
  return (
    <section className="stack" aria-labelledby="examples">
      <h2 id="examples">Games to watch</h2>
      <ul className="example-cards plain-list">
        {examples.map(({ id, name, about, scenario, glance }) => (
          <li key={id}>
            <a className="card example-card" href={PATHS.example(id)}>
              <Thumbnail scenario={STANDARD_SCENARIOS[scenario]} glance={glance} />
              <h3>
                <Icon name="play" /> <span className="visually-hidden">Watch</span> {name}
              </h3>
              <p className="muted small">
                <WithGlossary quiet>{about}</WithGlossary>
              </p>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
