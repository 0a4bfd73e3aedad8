import type { ReactNode } from 'react';
import { enemyOf, playerText, type Side } from '../../../core/sides.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { PATHS } from '../../paths.ts';
import { SendTurn } from '../SendTurn.tsx';
import { useSession, useSnapshot } from '../session-context.ts';

/** Covers the screen until the person who must decide has taken it. */
export function HandOver({ side }: { side: Side }): ReactNode {
  const { match } = useSession();
  const { details, status } = useSnapshot();
  const name = (who: Side): string => playerText(who, details.players[who].name);
  const ready = (
    <>
      <a className="button quiet" href={PATHS.home}>
        Home
      </a>
      <button className="primary" onClick={() => match.hotseat?.takeSeat(side)}>
        Ready
      </button>
    </>
  );
  return (
    <Dialog title={`Over to ${name(side)}`} size="cover" actions={ready}>
      {/* Ready never starts with the focus, or a stray Enter would show the other person's secrets. */}
      <p tabIndex={-1} data-autofocus>
        {name(enemyOf(side))}, please look away:{' '}
        {status.secret ? `the ${status.phase} is secret` : 'the next screen shows secrets'}.
      </p>
      <SendTurn />
    </Dialog>
  );
}
