import type { ReactNode } from 'react';
import { enemyOf, playerText, type Side } from '../../../core/sides.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { PATHS } from '../../paths.ts';
import { SendTurn } from '../SendTurn.tsx';
import { useSession, useSnapshot } from '../session-context.ts';

interface CoverProps {
  readonly side: Side;
  /** Why the other person must look away. */
  readonly reason: string;
  /** The way out for whoever does not want to go on. */
  readonly leave: ReactNode;
  readonly onReady: () => void;
  readonly onClose?: () => void;
  readonly children?: ReactNode;
}

/** Covers the screen until one person has it alone. */
export function Cover({ side, reason, leave, onReady, onClose, children }: CoverProps): ReactNode {
  const { details } = useSnapshot();
  const name = (who: Side): string => playerText(who, details.players[who].name);
  const actions = (
    <>
      {leave}
      <button className="primary" onClick={onReady}>
        Ready
      </button>
    </>
  );
  return (
    <Dialog title={`Over to ${name(side)}`} size="cover" actions={actions} onClose={onClose}>
      {/* Ready never starts with the focus, or a stray Enter would show the other person's secrets. */}
      <p tabIndex={-1} data-autofocus>
        {name(enemyOf(side))}, please look away: {reason}.
      </p>
      {children}
    </Dialog>
  );
}

/** Covers the screen until the person who must decide has taken it. */
export function HandOver({ side }: { side: Side }): ReactNode {
  const { match } = useSession();
  const { status } = useSnapshot();
  return (
    <Cover
      side={side}
      reason={status.secret ? `the ${status.phase} is secret` : 'the next screen shows secrets'}
      leave={
        <a className="button quiet" href={PATHS.home}>
          Home
        </a>
      }
      onReady={() => match.hotseat?.takeSeat(side)}
    >
      <SendTurn />
    </Cover>
  );
}
