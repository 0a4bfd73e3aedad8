import { memo, type FC } from 'react';
import type { GameTypes } from '../../core/rules.ts';
import type { GameDetails } from '../../match/record.ts';
import { PlayerName } from '../kit/PlayerName.tsx';
import { useScreen } from '../screen.ts';

interface Props {
  view: GameTypes['view'];
  players: GameDetails['players'];
}

/** The turn, who must decide, and the phases as steps. */
export const PhaseSteps: FC<Props> = memo(function PhaseSteps({ view, players }: Props) {
  const screen = useScreen();
  const status = screen.game.rules.status(view);
  const { turn, phase, outcome } = status;
  const side = status.toAct ?? status.side;
  const lastTurn = screen.lastTurn(view.scenario);
  const over = outcome !== null;
  return (
    <div className="phase-steps" data-side={side} data-testid="turn" data-turn={turn} data-phase={phase}>
      <div className="turn-plate">
        <span className="turn-number">
          {turn === 0 ? 'Set-up' : `Turn ${turn}${lastTurn ? ` of ${lastTurn}` : ''}`}
        </span>{' '}
        <b className={over ? undefined : 'side-text'}>
          {!over && <i className="side-mark" />}
          {over ? 'Game over' : <PlayerName side={side} name={players[side].name} />}
        </b>
      </div>
      {!over && (
        <ol className="plain-list" aria-label="Phases">
          {Object.entries(screen.phases(view)).map(([step, name]) => (
            <li key={step} aria-current={step === phase ? 'step' : undefined}>
              {name}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
});
