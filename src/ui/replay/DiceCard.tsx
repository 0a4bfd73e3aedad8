import type { ReactNode } from 'react';
import { SIDE_NAMES, type Side } from '../../core/sides.ts';
import { sum } from '../../core/sum.ts';
import { count } from '../../core/text.ts';
import type { Gamble, Luck, RollTotals } from '../../games/salvage-wars/files/battle-report.ts';
import { WithGlossary } from '../kit/Abbr.tsx';
import { Die } from '../map/Die.tsx';

const GAMBLES: readonly { gamble: Gamble; name: string; welcome: boolean }[] = [
  { gamble: 'DE', name: 'Attacks that gave DE', welcome: true },
  { gamble: 'AE', name: 'Attacks that gave AE', welcome: false },
  { gamble: 'yield', name: 'RPs from processing', welcome: true },
  { gamble: 'depletion', name: 'Digs that wore a site down', welcome: false },
];

function Verdict({ tally, welcome }: { tally: RollTotals; welcome: boolean }): ReactNode {
  const gain = (tally.actual - tally.expected) * (welcome ? 1 : -1);
  // Chance alone strays farther over more rolls.
  if (Math.abs(gain) < Math.max(1, Math.sqrt(tally.expected) / 2)) return <span className="muted">even</span>;
  return <b className={gain > 0 ? 'good' : 'bad'}>{gain > 0 ? 'lucky' : 'unlucky'}</b>;
}

/** One side's rolls, beside what fair dice give on average. */
export function DiceCard({ side, luck }: { side: Side; luck: Luck }): ReactNode {
  const { faces } = luck;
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
                  <Die value={n + 1} /> {times}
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
              {GAMBLES.filter(({ gamble }) => luck[gamble].rolls > 0).map(({ gamble, name, welcome }) => (
                <tr key={gamble}>
                  <th scope="row">
                    <WithGlossary>{name}</WithGlossary>
                  </th>
                  <td>{luck[gamble].actual}</td>
                  <td>{luck[gamble].expected.toFixed(1)}</td>
                  <td>
                    <Verdict tally={luck[gamble]} welcome={welcome} />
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
