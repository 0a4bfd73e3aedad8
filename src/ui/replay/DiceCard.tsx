import type { ReactNode } from 'react';
import { DIE_FACES } from '../../core/dice.ts';
import { SIDE_NAMES, type Side } from '../../core/sides.ts';
import { sum } from '../../core/sum.ts';
import { count } from '../../core/text.ts';
import { WithGlossary } from '../kit/Abbr.tsx';
import { Die } from '../map/Die.tsx';
import type { Gamble, SideDice } from './parts.ts';

function Verdict({ gamble: { actual, expected, welcome } }: { gamble: Gamble }): ReactNode {
  const gain = (actual - expected) * (welcome ? 1 : -1);
  // The margin grows with the expected total, because chance alone gives a wider spread over more rolls.
  if (Math.abs(gain) < Math.max(1, Math.sqrt(expected) / 2)) return <span className="muted">even</span>;
  return <b className={gain > 0 ? 'good' : 'bad'}>{gain > 0 ? 'lucky' : 'unlucky'}</b>;
}

/** One side's rolls, beside what fair dice give on average. */
export function DiceCard({ side, dice: { faces, gambles } }: { side: Side; dice: SideDice }): ReactNode {
  const rolls = sum(faces, (times) => times);
  const fair = rolls / faces.length;
  const height = (times: number): string => `${(times / Math.max(...faces)) * 100}%`;
  return (
    <section className="card side-card stack" data-side={side} aria-label={`${SIDE_NAMES[side]}’s dice`}>
      <h4 className="side-text">
        {SIDE_NAMES[side]}: {count(rolls, 'roll')}
      </h4>
      {rolls > 0 && (
        <>
          <ol className="faces plain-list" aria-label="Times that each face came up">
            {faces.map((times, n) => (
              <li key={n}>
                <span className="face-bar">
                  <i style={{ height: height(times) }} />
                  <hr style={{ bottom: height(fair) }} aria-hidden="true" />
                </span>
                <span>
                  {faces.length === DIE_FACES ? <Die value={n + 1} /> : <b>{n + 1}:</b>} {times}
                </span>
              </li>
            ))}
          </ol>
          <p className="muted small">The dashed line is a fair share: {fair.toFixed(1)} of each.</p>
          <table className="figures">
            <thead>
              <tr>
                <th scope="col">Result</th>
                <th scope="col">Got</th>
                <th scope="col">Expected</th>
                <th scope="col">Luck</th>
              </tr>
            </thead>
            <tbody>
              {gambles
                .filter((gamble) => gamble.rolls > 0)
                .map((gamble) => (
                  <tr key={gamble.name}>
                    <th scope="row">
                      <WithGlossary>{gamble.name}</WithGlossary>
                    </th>
                    <td>{gamble.actual}</td>
                    <td>{gamble.expected.toFixed(1)}</td>
                    <td>
                      <Verdict gamble={gamble} />
                    </td>
                  </tr>
                ))}
            </tbody>
          </table>
        </>
      )}
    </section>
  );
}
