import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { MapPick } from '../../../../board/scene.ts';
import { useTheme } from '../../../../ui/appearance.ts';
import { Icon } from '../../../../ui/kit/Icon.tsx';
import { marked, type Marks } from '../../../../ui/play/intent.ts';
import { bringNowForward, setSelection } from '../../../../ui/play/picking.ts';
import { PlayMap } from '../../../../ui/play/PlayMap.tsx';
import { ToolBar } from '../../../../ui/play/ToolBar.tsx';
import { isMine } from '../../rules/combat/fire.ts';
import { findUnit } from '../../rules/lookup.ts';
import { sceneOf } from '../table/scene-of.ts';
import { showHint } from './advice.ts';
import { Arrivals } from './Arrivals.tsx';
import { Look } from './Look.tsx';
import { laysMines } from './modes/deploy.ts';
import { modeOf } from './modes/mode-of.ts';
import { inspect } from './modes/mode.ts';
import { hintMarks, rangeOverlay, reconMarks, threatOverlay } from './overlays.ts';
import { useScope, type Scope } from './scope.ts';
import { askToLook, endLook } from './secrets.ts';

function Tools(): ReactNode {
  const scope = useScope();
  const { session, snapshot, acting, selection } = scope;
  return (
    <ToolBar onHint={() => void showHint(scope)}>
      {snapshot.view.turn > 0 && (
        <button
          aria-pressed={selection.threat}
          data-tip="Where the enemy might OpFire (T)"
          onClick={() => setSelection(session, { threat: !selection.threat })}
        >
          <Icon name="threat" />
          Threat
        </button>
      )}
      {acting && snapshot.view.viewer === 'public' && (
        <button
          aria-pressed={selection.look !== null}
          data-tip="See your own secrets while the other player looks away (K)"
          onClick={() => (selection.look ? endLook(session) : askToLook(session))}
        >
          <Icon name="eye" />
          {selection.look ? 'Hide' : 'Secrets'}
        </button>
      )}
    </ToolBar>
  );
}

/** Changes when a screen on which mines were aimed, or a hint given, is shared again. The camera and the cursor would still point at them. */
function useMineWipes(scope: Scope): number {
  const { view, selection } = scope;
  const [{ wipes, aimed }, setState] = useState({ wipes: 0, aimed: false });
  const aiming =
    view.phase === 'deploy'
      ? laysMines(scope)
      : selection.hint !== null || isMine(selection.armament?.round ?? null);
  if (view.viewer !== 'public' && aiming && !aimed) setState({ wipes, aimed: true });
  if (view.viewer === 'public' && aimed) setState({ wipes: wipes + 1, aimed: false });
  return wipes;
}

/** `marks` are laid over the game's own. Unless `deciding`, the map offers nothing and a pick only looks. */
export function HelltankMap({ marks, deciding }: { marks?: Marks; deciding: boolean }): ReactNode {
  const scope = useScope();
  const theme = useTheme();
  const wipes = useMineWipes(scope);
  const overlay = useMemo(
    () => (scope.selection.threat ? threatOverlay(scope) : rangeOverlay(scope)),
    [scope],
  );
  const scene = useMemo(() => {
    const { view, selection, inHand } = scope;
    const chosen = inHand?.piece.id ?? view.executing ?? selection.unit ?? '';
    const offers = deciding ? [reconMarks(scope), modeOf(scope).marks(scope), hintMarks(scope)] : [];
    return {
      ...marked(sceneOf(view, theme, [chosen]), overlay, ...offers, marks),
      cursor: findUnit(view, chosen)?.hex,
    };
  }, [scope, theme, overlay, marks, deciding]);
  const intentAt = useCallback(
    (pick: MapPick) => (deciding ? modeOf(scope).intent(scope, pick) : inspect(scope, pick)),
    [scope, deciding],
  );
  return (
    <>
      <PlayMap
        key={wipes}
        scene={scene}
        intentOf={intentAt}
        note={overlay?.key}
        onPicked={() => bringNowForward(scope.session)}
      />
      <Look />
      <Arrivals />
      <Tools />
    </>
  );
}
