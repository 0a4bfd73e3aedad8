import { useEffect, useState, type ReactNode } from 'react';
import { notify } from '../../store/notices.ts';
import { WithGlossary } from '../kit/Abbr.tsx';
import { Icon } from '../kit/Icon.tsx';
import { PATHS } from '../paths.ts';
import { listExamples, type Example } from './examples.ts';
import { Thumbnail } from './Thumbnail.tsx';

export function ExampleGames(): ReactNode {
  const [examples, setExamples] = useState<readonly Example[]>([]);
  // A picture loads its game's code, so the other games' examples wait to be asked for.
  const [others, setOthers] = useState<readonly Example[]>([]);
  useEffect(() => {
    listExamples('index').then(setExamples, () => null);
  }, []);
  async function showOthers(): Promise<void> {
    const found = await listExamples('others').catch(() => []);
    if (found.length === 0)
      notify({ tone: 'problem', text: 'The other games’ examples cannot be fetched. Check the connection.' });
    setOthers(found);
  }
  if (examples.length === 0) return null;
  return (
    <section className="stack" aria-labelledby="examples">
      <h2 id="examples">Games to watch</h2>
      <ul className="example-cards plain-list">
        {[...examples, ...others].map(({ id, name, about, scenario, preview }) => (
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
      {others.length === 0 && (
        <button onClick={() => void showOthers()}>Show the other games’ examples</button>
      )}
    </section>
  );
}
