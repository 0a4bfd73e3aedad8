import { useCallback, useEffect, useMemo, type ReactNode } from 'react';
import type { MapPick } from '../../../../board/scene.ts';
import { useTheme } from '../../../../ui/appearance.ts';
import { Icon } from '../../../../ui/kit/Icon.tsx';
import { board } from '../../../../ui/map/the-board.ts';
import { marked, type Marks } from '../../../../ui/play/intent.ts';
import { bringNowForward, setSelection } from '../../../../ui/play/picking.ts';
import { PlayMap } from '../../../../ui/play/PlayMap.tsx';
import { ToolBar } from '../../../../ui/play/ToolBar.tsx';
import { sceneOf } from '../table/scene-of.ts';
import { modeOf } from './modes/mode-of.ts';
import { openingsOf } from './openings.ts';
import { hintMarks, rangeOverlay, threatOverlay } from './overlays.ts';
import { showHint } from './pointing.ts';
import { scopeOf, useScope, type Scope } from './scope.ts';

/** Guns reach farther than the screen may show, so a unit that is taken in hand is shown with its targets. */
function useTargetsInSight({ session, view, inHand }: Scope): void {
  const attacker = view.phase === 'combat' ? inHand?.id : undefined;
  useEffect(() => {
    if (attacker === undefined) return undefined;
    let current = true;
    void session.animationDone().then(() => {
      const now = scopeOf(session, session.snapshot, session.selection);
      if (!current || !now.inHand) return;
      const targets = openingsOf(now.view, now.inHand);
      if (targets.length > 0) board.revealAll([now.inHand.leader, ...targets].map(({ hex }) => hex));
    });
    return () => void (current = false);
  }, [session, attacker]);
}

/** `marks` are laid over the game's own. */
export function BrikWarsMap({ marks }: { marks?: Marks }): ReactNode {
  const scope = useScope();
  const theme = useTheme();
  const { session, view, selection } = scope;
  const overlay = useMemo(
    () => (scope.selection.threat ? threatOverlay(scope) : rangeOverlay(scope)),
    [scope],
  );
  const scene = useMemo(() => {
    const { model, inHand } = scope;
    const chosen = (inHand?.models ?? (model ? [model] : [])).map(({ id, aboard }) => aboard ?? id);
    return {
      ...marked(sceneOf(scope.view, theme, chosen), overlay, modeOf(scope).marks, hintMarks(scope), marks),
      cursor: model?.hex,
    };
  }, [scope, theme, overlay, marks]);
  useTargetsInSight(scope);
  const intentAt = useCallback((pick: MapPick) => modeOf(scope).intent(pick), [scope]);
  return (
    <>
      <PlayMap
        scene={scene}
        intentOf={intentAt}
        note={overlay?.key}
        onPicked={() => bringNowForward(session)}
      />
      <ToolBar onHint={() => void showHint(scope)}>
        {view.turn > 0 && (
          <button
            aria-pressed={selection.threat}
            data-tip="Where the enemy could shoot (T)"
            onClick={() => setSelection(session, { threat: !selection.threat })}
          >
            <Icon name="threat" /> Threat
          </button>
        )}
      </ToolBar>
    </>
  );
}
