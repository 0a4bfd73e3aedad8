import { use, useMemo, useState, type ReactNode } from 'react';
import type { MapPick, Scene } from '../../board/scene.ts';
import { findPiece, getUnit } from '../../games/salvage-wars/rules/lookup.ts';
import { modeOf } from '../../games/salvage-wars/ui/play/modes/mode-of.ts';
import {
  inspect,
  MARK_COLOURS,
  selectedUnits,
  type Intent,
  type Marks,
} from '../../games/salvage-wars/ui/play/modes/mode.ts';
import { bringNowForward } from '../../games/salvage-wars/ui/play/now/bring-forward.ts';
import { salvageOverlay, threatOverlay, type Overlay } from '../../games/salvage-wars/ui/play/overlays.ts';
import { isActing, nearSide, useScope, type Scope } from '../../games/salvage-wars/ui/play/scope.ts';
import { planMarks } from '../../games/salvage-wars/ui/play/standing/marks.ts';
import { shownNotes } from '../../games/salvage-wars/ui/play/standing/plans.ts';
import { hexText } from '../../games/salvage-wars/ui/table/phrases.ts';
import { sceneOf } from '../../games/salvage-wars/ui/table/scene-of.ts';
import { useTheme } from '../appearance.ts';
import { WithGlossary } from '../kit/Abbr.tsx';
import { BoardView } from '../map/BoardView.tsx';
import { board } from '../map/the-board.ts';
import { CoachingContext } from './coaching.ts';

const marked = (scene: Scene, ...layers: (Marks | null | undefined)[]): Scene => ({
  ...scene,
  zones: [...scene.zones, ...layers.flatMap((marks) => marks?.zones ?? [])].filter(
    (zone) => zone.hexes.length > 0,
  ),
  routes: [...scene.routes, ...layers.flatMap((marks) => marks?.routes ?? [])],
  // A hex has room for one label: the topmost layer's.
  labels: [
    ...new Map(
      [scene, ...layers].flatMap((marks) => marks?.labels ?? []).map((label) => [label.hex, label]),
    ).values(),
  ],
});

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

export function GameMap({ children }: { children: ReactNode }): ReactNode {
  const scope = useScope();
  const theme = useTheme();
  const [hover, setHover] = useState<MapPick | null>(null);
  const [tap, setTap] = useState<{ pick: MapPick; scope: Scope } | null>(null);
  // A first tap is a preview of one moment only.
  const tapped = tap?.scope === scope ? tap.pick : null;
  const overlay = useMemo(() => overlayOf(scope), [scope]);

  const coached = use(CoachingContext)?.marks;
  const base = useMemo(() => {
    const { view, selection } = scope;
    const chosen = [...selection.units, ...selection.attackers];
    const cursor = findPiece(view, selection.target ?? selection.units.at(-1) ?? '')?.hex;
    return {
      ...marked(
        sceneOf(view, theme, chosen, shownNotes(scope)),
        overlay,
        planMarks(scope),
        hintMarks(scope),
        isActing(scope) ? modeOf(scope).marks(scope) : null,
        coached,
      ),
      cursor,
    };
  }, [scope, theme, overlay, coached]);
  const pointed = tapped ?? hover;
  const intent = useMemo(() => pointed && intentOf(scope, pointed), [scope, pointed]);
  const scene = useMemo(() => marked(base, intent?.marks), [base, intent]);

  function picked(pick: MapPick): void {
    const meant = intentOf(scope, pick);
    if (pick.pointer === 'touch' && !meant.commits) board.closeIn(pick.hex);
    if (meant.commits && pick.pointer === 'touch' && tapped?.hex !== pick.hex) return setTap({ pick, scope });
    setTap(null);
    // What the same hex would do next, such as refuse a second chit, would read as if this order had failed.
    if (meant.commits) setHover(null);
    meant.run();
    bringNowForward();
  }

  const note = intent ? intent.note + (tapped ? ' Tap again to confirm.' : '') : overlay?.key;
  return (
    <>
      <BoardView
        scene={scene}
        label="Map"
        onPick={picked}
        onHover={(pick) => setHover(pick?.pointer === 'touch' ? null : pick)}
        describe={(hex) => [...new Set([hexText(scope.view, hex), intent?.note])].join('. ')}
      />
      {note && (
        <p className="map-note dark" data-testid="map-note">
          <WithGlossary quiet>{note}</WithGlossary>
        </p>
      )}
      {children}
    </>
  );
}
