import type { ReactNode } from 'react';
import { sameData } from '../../../../core/same-data.ts';
import { count } from '../../../../core/text.ts';
import { percent, RateBar } from '../../../../ui/editor/balance/RateBar.tsx';
import { entrantRate, FIGHTS } from '../../ai/simulate/arena.ts';
import type { Tally } from '../../ai/simulate/report.ts';
import { sentenceOf } from '../../content/program-words.ts';
import type { Army } from '../../rules/design/army.ts';
import { nameOf } from '../workshop/wording.ts';
import type { Run } from './progress.ts';

export const scoreText = ({ wins }: Tally): string =>
  `Won ${wins.rust}, lost ${wins.cobalt}${wins.draw > 0 ? `, drew ${wins.draw}` : ''}`;

const sentencesOf = ({ machines }: Army): string[] =>
  machines.flatMap(({ design }) =>
    design.kind === 'vehicle'
      ? []
      : (design.brains ?? []).flatMap(({ program = [] }) => program.map(sentenceOf)),
  );

/** What set a run apart from the one before it. */
function changeText({ entrant, opponent }: Run, before: Run | undefined): string {
  if (!before || before.entrant.name !== entrant.name) return '';
  if (sameData(before.entrant, entrant))
    return sameData(before.opponent, opponent) ? 'No change' : 'The opponent changed';
  const [now, old] = [sentencesOf(entrant), sentencesOf(before.entrant)];
  const [added, gone] = [now.find((each) => !old.includes(each)), old.find((each) => !now.includes(each))];
  if (added) return `With: ${added}`;
  return gone ? `Without: ${gone}` : sameData(now, old) ? 'Rebuilt' : 'Lines reordered';
}

/** The runs against one opponent, newest first. */
export function Results({ runs }: { runs: readonly Run[] }): ReactNode {
  const [last] = runs;
  if (!last) return null;
  const { games, turns, endings } = last.tally;
  return (
    <>
      <table className="arena-runs" aria-label="Win rates">
        <thead>
          <tr>
            <th scope="col">Run</th>
            <th scope="col">Win rate</th>
            <th scope="col">Likely range</th>
          </tr>
        </thead>
        <tbody data-side="rust">
          {runs.map((run, n) => {
            const rate = entrantRate(run.tally);
            return (
              <tr key={n}>
                <th scope="row">
                  {n === 0 ? 'Latest' : 'Earlier'}: <bdi>{nameOf(run.entrant)}</bdi>{' '}
                  <span className="muted small">{changeText(run, runs[n + 1])}</span>
                </th>
                <td>{percent(rate.rate)}</td>
                <td className="muted small">
                  {percent(rate.low)} to {percent(rate.high)}
                  <RateBar {...rate} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p className="muted small">
        The latest fights lasted {count(Math.round(turns / games), 'turn')} on average, and {endings.time} ran
        out of time and went to the side with more points left. The range is a 95% confidence interval, and a
        draw counts as half. Every run of {FIGHTS} starts from the same dice.
      </p>
    </>
  );
}
