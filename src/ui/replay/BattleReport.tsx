import { Fragment, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { SIDES, type Side } from '../../core/sides.ts';
import type { Hex } from '../../hex/coords.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { PlayerName } from '../kit/PlayerName.tsx';
import { board } from '../map/the-board.ts';
import { Chart, LineKey } from './Chart.tsx';
import { DiceCard } from './DiceCard.tsx';
import { Folded } from './Folded.tsx';
import type { ReportContent } from './parts.ts';
import type { Viewing } from './viewing.ts';
import './report.css';

interface FiguresProps extends Pick<ReportContent, 'measures' | 'figures'> {
  onJump: (at: number) => void;
}

function Figures({ measures, figures, onJump }: FiguresProps): ReactNode {
  return (
    <table className="figures">
      <caption className="muted small">Each cell has Rust’s figure, then Cobalt’s.</caption>
      <thead>
        <tr>
          <th scope="col">After</th>
          {measures.map(({ title }) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {figures.map((row, n) => (
          <tr key={n}>
            <th scope="row">
              <button className="link" onClick={() => onJump(row.at)}>
                {n === 0 ? 'Set-up' : `Turn ${row.turn}`}
              </button>
            </th>
            {measures.map(({ key }) => (
              <td key={key}>{SIDES.map((side) => row[side][key]).join(' / ')}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A heading, over a card for each side. */
function BothSides({ title, card }: { title: string; card: (side: Side) => ReactNode }): ReactNode {
  return (
    <>
      <h3>{title}</h3>
      <div className="report-pair">
        {SIDES.map((side) => (
          <Fragment key={side}>{card(side)}</Fragment>
        ))}
      </div>
    </>
  );
}

export function BattleReport({ viewing, onClose }: { viewing: Viewing; onClose: () => void }): ReactNode {
  const { replay, parts } = viewing;
  const { source } = replay;
  const { viewer, scenario } = useStore(replay.store, (state) => state.view);
  const { verdict, measures, headline, figures, sections, dice } = useMemo(
    () => parts.report(source, viewer),
    [parts, source, viewer],
  );
  const last = figures.at(-1);
  function jump(at: number, hexes?: readonly Hex[]): void {
    onClose();
    replay.seek(at);
    if (hexes) board.flash(hexes);
  }
  return (
    <Dialog title="Battle report" size="large" onClose={onClose}>
      <div className="report-head dark">
        <p className="report-verdict">
          <b>{verdict ?? 'Still being fought.'}</b>
          <span className="muted">
            {scenario.name}, {last ? `turn ${last.turn}` : 'in set-up'}
          </span>
        </p>
        {SIDES.map((side) => (
          <p key={side} className="report-side" data-side={side}>
            <span>
              <b className="side-text">{last?.[side][headline.key] ?? 0}</b>{' '}
              <span className="muted small">{headline.unit}</span>
            </span>
            <span>
              <LineKey side={side} /> <PlayerName side={side} name={source.details.players[side].name} />
            </span>
          </p>
        ))}
      </div>
      {last ? (
        <>
          <h3>Turn by turn</h3>
          <div className="report-pair">
            {measures.map((measure) => (
              <Chart key={measure.key} measure={measure} figures={figures} />
            ))}
          </div>
          <Folded title="The same figures as a table">
            <Figures measures={measures} figures={figures} onJump={jump} />
          </Folded>
          {sections.map((section) => (
            <BothSides key={section.title} title={section.title} card={(side) => section.card(side, jump)} />
          ))}
          <BothSides title="Dice" card={(side) => <DiceCard side={side} dice={dice[side]} />} />
        </>
      ) : (
        <p>There is nothing to report until the first turn begins.</p>
      )}
    </Dialog>
  );
}
