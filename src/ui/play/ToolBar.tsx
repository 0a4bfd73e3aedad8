import type { ReactNode } from 'react';
import { Icon } from '../kit/Icon.tsx';
import { AgainButton } from './AgainButton.tsx';
import { useSession, useSnapshot } from './session-context.ts';

/** The tools that lie on every game's map, around the game's own. */
export function ToolBar({ onHint, children }: { onHint: () => void; children: ReactNode }): ReactNode {
  const session = useSession();
  const { own } = useSnapshot();
  return (
    <div className="map-tools dark" role="group" aria-label="Help on the map">
      {own && session.givesHints && (
        <button data-tip="Ask the computer what it would do (H)" onClick={onHint}>
          <Icon name="bulb" />
          Hint
        </button>
      )}
      <AgainButton />
      {children}
      <button data-tip="What the map and counters show (L)" onClick={() => session.showDialog('legend')}>
        <Icon name="hex" />
        Legend
      </button>
    </div>
  );
}
