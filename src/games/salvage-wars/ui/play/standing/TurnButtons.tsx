import { useEffect, type ReactNode } from 'react';
import { NOT_YOUR_TURN, whyWaiting } from '../../../../../match/match.ts';
import { tellRefusal } from '../../../../../store/notices.ts';
import { greyed } from '../../../../../ui/kit/greyed.ts';
import { Icon } from '../../../../../ui/kit/Icon.tsx';
import { board } from '../../../../../ui/map/the-board.ts';
import { bringNowForward } from '../../../../../ui/play/picking.ts';
import { useScope, type Scope } from '../scope.ts';
import { endTurn, halt, mayEndTurn, mayPlayOn, playOn } from './run.ts';
import './standing.css';

function start({ session, snapshot, actingView }: Scope, run: typeof endTurn): void {
  if (!actingView) return tellRefusal(whyWaiting(snapshot.status));
  // An earlier run may be waiting for its animation.
  board.skip();
  void run(session).then(() => {
    if (session.selection.stopped && session.snapshot.view.phase !== 'factory') bringNowForward(session);
  });
}

export const pressEndTurn = (scope: Scope): void => start(scope, endTurn);

export const pressPlayOn = (scope: Scope): void =>
  scope.selection.running === 'on' ? halt(scope.session) : start(scope, playOn);

/** The buttons for quiet turns. */
export function TurnButtons(): ReactNode {
  const scope = useScope();
  const { session, snapshot, actingView, selection } = scope;
  useEffect(() => () => halt(session), [session]);
  if (!mayEndTurn(snapshot) || snapshot.seats.length === 0) return null;
  const playing = selection.running === 'on';
  return (
    <div className="turn-buttons" role="group" aria-label="Quiet turns">
      {mayPlayOn(snapshot) && (
        <button
          aria-pressed={playing}
          {...greyed(
            !actingView && !playing && NOT_YOUR_TURN.message,
            playing
              ? 'Stop playing on (G)'
              : 'Play turn after turn by your standing orders, until something needs you (G)',
          )}
          onClick={() => pressPlayOn(scope)}
        >
          <Icon name={playing ? 'pause' : 'play'} /> Play on
        </button>
      )}
      <button
        {...greyed(
          !actingView && NOT_YOUR_TURN.message,
          'Carry out your standing orders and end the turn. It stops for whatever needs you (F)',
        )}
        onClick={() => pressEndTurn(scope)}
      >
        End turn
      </button>
    </div>
  );
}
