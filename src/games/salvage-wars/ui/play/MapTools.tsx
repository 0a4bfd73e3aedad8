import type { ReactNode } from 'react';
import { Icon } from '../../../../ui/kit/Icon.tsx';
import { ToolBar } from '../../../../ui/play/ToolBar.tsx';
import { showHint } from './now/Hint.tsx';
import { useScope } from './scope.ts';
import { toggleOverlay } from './selection.ts';

export function MapTools(): ReactNode {
  const { session, view, selection } = useScope();
  return (
    <ToolBar onHint={() => void showHint(session)}>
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
    </ToolBar>
  );
}
