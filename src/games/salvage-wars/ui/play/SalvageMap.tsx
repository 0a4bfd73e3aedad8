import { useCallback, useMemo, type ReactNode } from 'react';
import type { MapPick } from '../../../../board/scene.ts';
import { useTheme } from '../../../../ui/appearance.ts';
import { MARK_COLOURS, marked, type Intent, type Marks } from '../../../../ui/play/intent.ts';
import { bringNowForward } from '../../../../ui/play/picking.ts';
import { PlayMap } from '../../../../ui/play/PlayMap.tsx';
import { useTold } from '../../../../ui/play/told.ts';
import type { SalvageTypes } from '../../rules/contract.ts';
import { findPiece, getUnit } from '../../rules/lookup.ts';
import { sceneOf } from '../table/scene-of.ts';
import { InsideTrays } from './InsideTrays.tsx';
import { huntedMarks } from './modes/hunted.ts';
import { modeOf } from './modes/mode-of.ts';
import { inspect, selectedUnits } from './modes/mode.ts';
import { salvageOverlay, threatOverlay, type Overlay } from './overlays.ts';
import { isActing, nearSide, useScope, type Scope } from './scope.ts';
import { planMarks } from './standing/marks.ts';
import { shownNotes } from './standing/plans.ts';

const intentOf = (scope: Scope, pick: MapPick): Intent =>
  isActing(scope) ? modeOf(scope).intent(scope, pick) : inspect(scope, pick);

function hintMarks({ view, selection: { hint } }: Scope): Marks {
  const colour = MARK_COLOURS.advice;
  return {
    zones: [{ hexes: hint?.hexes ?? [], colour, pattern: 'ring' }],
    routes: hint?.orders.flatMap((order) =>
      order.type === 'move'
        ? [{ hexes: [getUnit(view, order.unit).hex, ...order.path], colour, arrow: true }]
        : [],
    ),
  };
}

function overlayOf(scope: Scope): Overlay | null {
  const side = nearSide(scope);
  const { overlay } = scope.selection;
  if (overlay === 'salvage') return salvageOverlay(scope.view, side);
  const [unit, other] = selectedUnits(scope);
  return overlay && threatOverlay(scope.view, side, unit?.side === side && !other ? unit : undefined);
}

/** `marks` are laid over the game's own. */
export function SalvageMap({ marks }: { marks?: Marks }): ReactNode {
  const scope = useScope();
  const theme = useTheme();
  const overlay = useMemo(() => overlayOf(scope), [scope]);
  const told = useTold<SalvageTypes>();
  const rolling = told.behind ? told.view : null;
  const scene = useMemo(() => {
    const { view, selection } = scope;
    const chosen = [...selection.units, ...selection.attackers];
    const cursor = findPiece(view, selection.target ?? selection.units.at(-1) ?? '')?.hex;
    const table = sceneOf(view, theme, chosen, shownNotes(scope));
    // Where missiles aim, and who is still a target, would give away a die that is rolling.
    const veiled = rolling && view.phase === 'attack' && !selection.target;
    return {
      ...marked(
        rolling ? { ...table, routes: sceneOf(rolling, theme).routes } : table,
        overlay,
        planMarks(scope),
        huntedMarks(scope),
        hintMarks(scope),
        isActing(scope) && !veiled ? modeOf(scope).marks(scope) : null,
        marks,
      ),
      cursor,
    };
  }, [scope, theme, overlay, marks, rolling]);
  const intentAt = useCallback((pick: MapPick) => intentOf(scope, pick), [scope]);
  return (
    <>
      <PlayMap
        scene={scene}
        intentOf={intentAt}
        note={overlay?.key}
        onPicked={() => bringNowForward(scope.session)}
      />
      <InsideTrays />
    </>
  );
}
