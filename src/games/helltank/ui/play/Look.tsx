import type { ReactNode } from 'react';
import { SIDE_NAMES } from '../../../../core/sides.ts';
import { Icon } from '../../../../ui/kit/Icon.tsx';
import { Cover } from '../../../../ui/play/dialogs/HandOver.tsx';
import { setSelection } from '../../../../ui/play/picking.ts';
import { isMine } from '../../rules/combat/fire.ts';
import { useScope } from './scope.ts';
import { askToLook, endLook, showToBoth } from './secrets.ts';

/** The hand-over before a look at one's own secrets, and the frame that shows while it lasts. */
export function Look(): ReactNode {
  const { session, selection } = useScope();
  const { look, armament } = selection;
  const end = (): void => endLook(session);
  if (!look) return null;
  if (look.ready)
    return (
      <p className="look-note" role="status">
        <span>{SIDE_NAMES[look.side]}’s secrets are showing</span>
      </p>
    );
  return (
    <Cover
      side={look.side}
      reason={
        armament && isMine(armament.round)
          ? 'where a mine goes is secret'
          : 'the next screen shows secrets, until play passes'
      }
      leave={
        <button className="quiet" onClick={end}>
          Cancel
        </button>
      }
      onReady={() => setSelection(session, { look: { ...look, ready: true } })}
      onClose={end}
    />
  );
}

/** For a unit whose secrets a shared screen is keeping from its own player. */
export function Unveil({ ids, children }: { ids: readonly string[]; children: ReactNode }): ReactNode {
  const { session } = useScope();
  return (
    <div className="unveil">
      <p className="small">{children}</p>
      <div className="row compact">
        <button onClick={() => askToLook(session)}>
          <Icon name="eye" /> Look in secret
        </button>
        {ids.map((id) => (
          <button key={id} data-tip="Both players will see it" onClick={() => showToBoth(session, id)}>
            Show {id} to both
          </button>
        ))}
      </div>
    </div>
  );
}
