import type { ReactNode } from 'react';
import { Session } from '../../store/session.ts';
import { ScreenContext, type GameScreen, type PlayExtras } from '../screen.ts';
import { SessionContext } from './session-context.ts';

/** A session on its game's play screen. */
export function OpenGame({
  screen,
  session,
  ...extras
}: { screen: GameScreen; session: Session } & PlayExtras): ReactNode {
  return (
    <ScreenContext value={screen}>
      <SessionContext value={session}>
        <screen.Play {...extras} />
      </SessionContext>
    </ScreenContext>
  );
}
