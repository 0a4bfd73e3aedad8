import type { ReactNode } from 'react';
import { Icon } from '../../../../ui/kit/Icon.tsx';
import { AgainButton } from '../../../../ui/play/AgainButton.tsx';
import { showHint } from './now/Hint.tsx';
import { useScope } from './scope.ts';
import { toggleOverlay } from './selection.ts';

export function MapTools(): ReactNode {
  const { session, view, actingView, selection } = useScope();
  return (
    <div className="map-tools dark" role="group" aria-label="Help on the map">
      {actingView && session.givesHints && (
        <button data-tip="Ask the computer what it would do (H)" onClick={() => void showHint(session)}>
          <Icon name="bulb" />
          Hint
        </button>
      )}
      <AgainButton />
      {view.complexes.length > 0 && (
        <>
          <button
            aria-pressed={selection.overlay === 'threat'}
            data-tip="Where the enemy could attack next turn (T)"
            onClick={() => toggleOverlay(session, 'threat')}
          >
            <Icon name="threat" />
            Threat
          </button>
          <button
            aria-pressed={selection.overlay === 'salvage'}
            data-tip="How far salvage is from home (S)"
            onClick={() => toggleOverlay(session, 'salvage')}
          >
            <Icon name="clock" />
            Travel
          </button>
        </>
      )}
      <button data-tip="What the map and counters show (L)" onClick={() => session.showDialog('legend')}>
        <Icon name="hex" />
        Legend
      </button>
    </div>
  );
}
