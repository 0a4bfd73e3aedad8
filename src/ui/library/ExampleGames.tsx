import { useEffect, useState, type ReactNode } from 'react';
import { gameIdOf } from '../../core/catalog.ts';
import { useApp } from '../app-context.ts';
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
  const { frontDoor } = useApp();
  const [all, setAll] = useState(false);
  // A picture loads its game's code, so the other games' examples wait to be asked for.
  const shown = examples.filter(({ scenario }) => all || gameIdOf(scenario.format) === frontDoor.game.id);
  if (examples.length === 0) return null;
  return (
    <section className="stack" aria-labelledby="examples">
      <h2 id="examples">Games to watch</h2>
      <ul className="example-cards plain-list">
        {shown.map(({ id, name, about, scenario, preview }) => (
          <li key={id}>
            <a className="card example-card" href={PATHS.example(id)}>
              <Thumbnail scenario={scenario} preview={() => preview} revision={id} />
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
      {shown.length < examples.length && (
        <button onClick={() => setAll(true)}>Show the other games’ examples</button>
      )}
    </section>
  );
}
