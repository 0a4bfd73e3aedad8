import type { ReactNode } from 'react';
import { SIDE_NAMES, SIDES } from '../../../core/sides.ts';
import { count } from '../../../core/text.ts';
import {
  summarize,
  type Rate,
  type Summary,
  type Tally,
} from '../../../games/salvage-wars/ai/simulate/tally.ts';
import { WithGlossary } from '../../kit/Abbr.tsx';

const percent = (share: number): string => `${Math.round(share * 100)}%`;

const ROWS: Readonly<Record<keyof Summary['rates'], string>> = {
  rust: 'Rust wins',
  cobalt: 'Cobalt wins',
  firstPlayer: 'First player wins',
  north: 'North edge wins',
  destroyed: 'A BCPC is destroyed',
};

function RateBar({ rate, low, high }: Rate): ReactNode {
  return (
    <span className="rate-bar" aria-hidden="true">
      <span style={{ left: percent(low), width: percent(high - low) }} />
      <i style={{ left: percent(rate) }} />
    </span>
  );
}

export function BalanceReport({ tally }: { tally: Tally }): ReactNode {
  const { rates, meanTurns, meanSalvaged } = summarize(tally);
  const favoured = SIDES.find((side) => rates[side].low > 0.5);
  const salvage = SIDES.map((side) => `${SIDE_NAMES[side]} ${meanSalvaged[side].toFixed(1)}`).join(', ');
  const { unfinished } = tally.endings;
  return (
    <>
      <p>
        <b>
          {favoured ? `${SIDE_NAMES[favoured]} has the advantage.` : 'These games show no clear advantage.'}
        </b>
      </p>
      <table className="rate-table">
        <tbody>
          {(Object.keys(ROWS) as (keyof typeof ROWS)[]).map((key) => (
            <tr key={key} data-side={key}>
              <th scope="row">{ROWS[key]}</th>
              <td>{percent(rates[key].rate)}</td>
              <td className="muted small">
                {percent(rates[key].low)} to {percent(rates[key].high)}
                <RateBar {...rates[key]} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="small">
        <WithGlossary quiet>
          {`Ranges are 95% confidence intervals, and a draw counts as half a win (${count(tally.wins.draw, 'draw')}). On average a game ended on turn ${meanTurns.toFixed(1)}, and the RPs salvaged were: ${salvage}.`}
        </WithGlossary>
        {unfinished > 0 && ` ${count(unfinished, 'game')} dragged on and counted as drawn.`}
      </p>
    </>
  );
}
