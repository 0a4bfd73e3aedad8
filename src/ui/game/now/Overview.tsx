import type { ReactNode } from 'react';
import { SIDES } from '../../../engine/pieces.ts';
import { scoreOf } from '../../../engine/victory.ts';
import { SIDE_NAMES } from '../../../engine/wording.ts';
import { Glossed } from '../../kit/Abbr.tsx';
import { RuleLink } from '../../kit/RuleLink.tsx';
import { LogLines } from '../../table/LogLines.tsx';
import { linesOf, linesSinceLastTurn } from '../recent.ts';
import { useScope, type Scope } from '../scope.ts';

/** The rules of lines that would otherwise bury the battles. */
const ROUTINE = ['7.1', '5.3'];
const FEW = 4;

/** At the start of a turn, a player who was away from the screen is told what they missed. */
function Recap({ game: { record, latest }, view, own }: Scope): ReactNode {
  const begun = record.entries.at(-1)?.events.some((event) => event.type === 'TurnBegan');
  const missed = own && begun && view.viewer === own.side ? linesSinceLastTurn(record, own.side) : [];
  if (missed.some((line) => !line.heading)) {
    const routine = missed.filter(({ rule }) => ROUTINE.includes(rule));
    return (
      <section aria-label="Since your last turn">
        <h3>Since your last turn</h3>
        <LogLines lines={missed.filter((line) => !line.heading && !routine.includes(line))} />
        {routine.length > 0 && (
          <details open={routine.length <= FEW}>
            <summary>Moves and factory work ({routine.length})</summary>
            <LogLines lines={routine} />
          </details>
        )}
      </section>
    );
  }
  const lines = linesOf(record, latest?.events ?? []).filter((line) => !line.heading);
  return lines.some((line) => line.dice.length > 0) ? (
    <div>
      <LogLines lines={lines} />
    </div>
  ) : null;
}

/** With nothing selected: the last roll, or what was missed, and how the game stands. */
export function Overview({ children }: { children?: ReactNode }): ReactNode {
  const scope = useScope();
  const { view } = scope;
  const { name, briefing, lastTurn, timeWinner } = view.scenario;
  const atTime = timeWinner ? `${SIDE_NAMES[timeWinner]} wins` : 'the higher score wins';
  return (
    <>
      <Recap {...scope} />
      {children}
      <div>
        <h2>{name}</h2>
        <p className="briefing">
          <Glossed>{briefing}</Glossed>
        </p>
      </div>
      <p className="muted small">
        <Glossed>{`Destroy the enemy BCPC to win.${lastTurn ? ` After turn ${lastTurn}, ${atTime}.` : ''}`}</Glossed>{' '}
        {view.turn > 0 &&
          `Score now: ${SIDES.map((side) => `${SIDE_NAMES[side]} ${scoreOf(view, side).total}`).join(', ')}. `}
        <RuleLink rule="9.3" />
      </p>
    </>
  );
}
