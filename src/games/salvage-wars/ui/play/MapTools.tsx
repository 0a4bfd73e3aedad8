import { use, type ReactNode } from 'react';
import { Icon } from '../../../../ui/kit/Icon.tsx';
import { CoachingContext } from '../../../../ui/play/coaching.ts';
import { showDialog } from '../../../../ui/play/dialogs/open-dialog.ts';
import { showHint } from './now/Hint.tsx';
import { useScope } from './scope.ts';
import { useSelection, type Selection } from './selection.ts';

export function toggleOverlay(overlay: Selection['overlay']): void {
  useSelection.setState((selection) => ({ overlay: selection.overlay === overlay ? null : overlay }));
}

export function MapTools(): ReactNode {
  const { view, own, selection } = useScope();
  const coaching = use(CoachingContext);
  return (
    <div className="map-tools dark" role="group" aria-label="Help on the map">
      {own && !coaching && (
        <button data-tip="Ask the computer what it would do (H)" onClick={() => void showHint(own)}>
          <Icon name="bulb" />
          Hint
        </button>
      )}
      {view.complexes.length > 0 && (
        <>
          <button
            aria-pressed={selection.overlay === 'threat'}
            data-tip="Where the enemy could attack next turn (T)"
            onClick={() => toggleOverlay('threat')}
          >
            <Icon name="threat" />
            Threat
          </button>
          <button
            aria-pressed={selection.overlay === 'salvage'}
            data-tip="How far salvage is from home (S)"
            onClick={() => toggleOverlay('salvage')}
          >
            <Icon name="clock" />
            Travel
          </button>
        </>
      )}
      <button data-tip="What the map and counters show (L)" onClick={() => showDialog('legend')}>
        <Icon name="hex" />
        Legend
      </button>
    </div>
  );
}
