import type { ReactNode } from 'react';
import { bySide, SIDE_NAMES, SIDES } from '../../../core/sides.ts';
import type { Simulator, WinTally } from '../../../core/simulator.ts';
import { count } from '../../../core/text.ts';
import { winRate } from '../../../match/simulate/tally.ts';
import { WithGlossary } from '../../kit/Abbr.tsx';
import { percent, RateBar } from './RateBar.tsx';

export function BalanceReport({ simulator, tally }: { simulator: Simulator; tally: WinTally }): ReactNode {
  const { rates, note } = simulator.balance(tally);
  const wins = bySide((side) => winRate(tally, tally.wins[side]));
  const favoured = SIDES.find((side) => wins[side].low > 0.5);
  const rows = [
    ...SIDES.map((side) => ({ side, label: `${SIDE_NAMES[side]} wins`, rate: wins[side] })),
    ...Object.entries(rates).map(([label, rate]) => ({ side: undefined, label, rate })),
  ];
  return (
    <>
      <p>
        <b>
          {favoured ? `${SIDE_NAMES[favoured]} has the advantage.` : 'These games show no clear advantage.'}
        </b>
      </p>
      <table className="rate-table">
        <tbody>
          {rows.map(({ side, label, rate }) => (
            <tr key={label} data-side={side}>
              <th scope="row">{label}</th>
              <td>{percent(rate.rate)}</td>
              <td className="muted small">
                {percent(rate.low)} to {percent(rate.high)}
                <RateBar {...rate} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="small">
        <WithGlossary quiet>
          {`Ranges are 95% confidence intervals, and a draw counts as half a win (${count(tally.wins.draw, 'draw')}). ${note}`}
        </WithGlossary>
      </p>
    </>
  );
}
