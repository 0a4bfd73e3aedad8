import { useMemo, type ReactNode } from 'react';
import { playerText, SIDES } from '../../core/sides.ts';
import { reportOf, type Measure, type TurnFigures } from '../../games/salvage-wars/files/battle-report.ts';
import type { SalvageRecord } from '../../games/salvage-wars/files/record.ts';
import { LossCard } from '../../games/salvage-wars/ui/replay/LossCard.tsx';
import { outcomeText } from '../../games/salvage-wars/ui/table/phrases.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { board } from '../map/the-board.ts';
import { Chart, LineKey } from './Chart.tsx';
import { DiceCard } from './DiceCard.tsx';
import { Folded } from './Folded.tsx';
import './report.css';

const CHARTS: readonly { measure: Measure; title: string; caption: string }[] = [
  { measure: 'strength', title: 'Strength', caption: 'printed on all its robots' },
  { measure: 'rp', title: 'RPs', caption: 'resource points in stocks, bins and jobs' },
  { measure: 'salvage', title: 'Salvage', caption: 'resource points processed so far' },
  { measure: 'score', title: 'Score', caption: 'had the game ended then' },
];

interface FiguresProps {
  standings: readonly TurnFigures[];
  onJump: (at: number) => void;
}

function Figures({ standings, onJump }: FiguresProps): ReactNode {
  return (
    <table className="figures">
      <caption className="muted small">Each cell has Rust’s figure, then Cobalt’s.</caption>
      <thead>
        <tr>
          <th scope="col">After</th>
          {CHARTS.map(({ title }) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map((standing, n) => (
          <tr key={n}>
            <th scope="row">
              <button className="link" onClick={() => onJump(standing.at)}>
                {n === 0 ? 'Set-up' : `Turn ${standing.turn}`}
              </button>
            </th>
            {CHARTS.map(({ measure }) => (
              <td key={measure}>{SIDES.map((side) => standing[side][measure]).join(' / ')}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  record: SalvageRecord;
  onJump: (at: number) => void;
  onClose: () => void;
}

export function BattleReport({ record, onJump, onClose }: Props): ReactNode {
  const { standings, losses, luck, outcome } = useMemo(() => reportOf(record), [record]);
  const last = standings.at(-1);
  function jump(at: number): void {
    onClose();
    onJump(at);
  }
  return (
    <Dialog title="Battle report" size="large" onClose={onClose}>
      <div className="report-head dark">
        <p className="report-verdict">
          <b>{outcome ? outcomeText(outcome) : 'Still being fought.'}</b>
          <span className="muted">
            {record.scenario.name}, {last ? `turn ${last.turn}` : 'in set-up'}
          </span>
        </p>
        {SIDES.map((side) => (
          <p key={side} className="report-side" data-side={side}>
            <span>
              <b className="side-text">{last?.[side].score ?? 0}</b>{' '}
              <span className="muted small">points</span>
            </span>
            <span>
              <LineKey side={side} /> {playerText(side, record.players[side].name)}
            </span>
          </p>
        ))}
      </div>
      {last ? (
        <>
          <h3>Turn by turn</h3>
          <div className="report-pair">
            {CHARTS.map((chart) => (
              <Chart key={chart.measure} {...chart} standings={standings} />
            ))}
          </div>
          <Folded title="The same figures as a table">
            <Figures standings={standings} onJump={jump} />
          </Folded>
          <h3>Losses</h3>
          <div className="report-pair">
            {SIDES.map((side) => (
              <LossCard
                key={side}
                side={side}
                losses={losses}
                ruleset={record.scenario.ruleset}
                onJump={({ at, hex }) => {
                  jump(at);
                  board.flash([hex]);
                }}
              />
            ))}
          </div>
          <h3>Dice</h3>
          <div className="report-pair">
            {SIDES.map((side) => (
              <DiceCard key={side} side={side} luck={luck[side]} />
            ))}
          </div>
        </>
      ) : (
        <p>There is nothing to report until the first turn begins.</p>
      )}
    </Dialog>
  );
}
