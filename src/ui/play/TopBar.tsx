import type { ReactNode } from 'react';
import { SIDE_NAMES } from '../../core/sides.ts';
import { PASSING } from '../../store/computer.ts';
import { openRule } from '../../store/help.ts';
import { WithGlossary } from '../kit/Abbr.tsx';
import { greyed } from '../kit/greyed.ts';
import { Icon, IconButton } from '../kit/Icon.tsx';
import { PlayerName } from '../kit/PlayerName.tsx';
import { PhaseSteps } from '../table/PhaseSteps.tsx';
import { ComputerStatus } from './ComputerStatus.tsx';
import { useSession, useSnapshot } from './session-context.ts';
import { useBeforeDie } from './told.ts';

export function TopBar({ prompt, mainButton }: { prompt: string | null; mainButton: ReactNode }): ReactNode {
  const session = useSession();
  const snapshot = useSnapshot();
  const { noUndo, noRedo } = snapshot;
  const { view, details, status, seats, handOver } = useBeforeDie(session)?.snapshot ?? snapshot;
  const { computer } = session;
  const away = status.toAct && !seats.includes(status.toAct) ? status.toAct : null;
  const distant = away && details.players[away].control === 'human' ? away : null;
  const onlooker = seats.length === 0 && !computer;
  const passing = away && details.players[away].control === PASSING;
  const waiting = passing
    ? `${SIDE_NAMES[away]} passes.`
    : handOver
      ? 'Pass the screen over.'
      : 'Please wait.';

  return (
    <>
      <IconButton icon="menu" label="Menu" className="quiet" onClick={() => session.showDialog('menu')} />
      <PhaseSteps view={view} players={details.players} />
      <div className="prompt row">
        <p role="status" data-testid="prompt">
          {distant && !prompt ? (
            <>
              Waiting for <PlayerName side={distant} name={details.players[distant].name} /> to play.
            </>
          ) : (
            <WithGlossary quiet>{prompt ?? waiting}</WithGlossary>
          )}
        </p>
        {away && computer && <ComputerStatus computer={computer} side={away} />}
      </div>
      <div className="bar-actions">
        <IconButton icon="book" label="Rules" className="quiet roomy" onClick={() => openRule()} />
        {!onlooker && (
          <>
            <button
              aria-label="Undo"
              data-repeats
              {...greyed(noUndo, 'Undo (U)')}
              onClick={() => void session.undo()}
            >
              <Icon name="undo" /> <span className="roomy">Undo</span>
            </button>
            <IconButton
              icon="redo"
              label="Redo"
              data-repeats
              className={noRedo ? 'roomy' : ''}
              {...greyed(noRedo, 'Redo (Shift+U)')}
              onClick={() => void session.redo()}
            />
          </>
        )}
        {status.outcome ? (
          <button className="primary" onClick={() => session.showDialog('result')}>
            Result
          </button>
        ) : (
          !onlooker && mainButton
        )}
      </div>
    </>
  );
}
