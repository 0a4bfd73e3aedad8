import { useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { MapPick, Scene } from '../../board/scene.ts';
import { useTheme } from '../appearance.ts';
import { WithGlossary } from '../kit/Abbr.tsx';
import { BoardView } from '../map/BoardView.tsx';
import { board } from '../map/the-board.ts';
import { useScreen } from '../screen.ts';
import { marked, type Intent } from './intent.ts';
import { useSession, useSnapshot } from './session-context.ts';
import { useTraces } from './use-traces.ts';
import './battle.css';

interface Props {
  readonly scene: Scene;
  /** What a pick would do. Give another function whenever the game or the selection has changed. */
  readonly intentOf: (pick: MapPick) => Intent;
  /** Shown while nothing is pointed at. */
  readonly note?: string;
  /** Called after each pick that has been acted on. */
  readonly onPicked: () => void;
}

/**
 * Hovers that an order has been given from. What the same hex would do next, such as a refusal, would read as if that
 * order had failed. This is not state, since the order's result draws the map soon enough.
 */
const spent = new WeakSet<MapPick>();

/** The map in play. Hovering or a first tap shows what a pick would do, and a click or a second tap does it. */
export function PlayMap({ scene: base, intentOf, note: idleNote, onPicked }: Props): ReactNode {
  const screen = useScreen();
  const session = useSession();
  const { view } = useSnapshot();
  const rerun = useStore(session.store, (state) => state.rerun);
  const theme = useTheme();
  const traces = useTraces();
  const [hover, setHover] = useState<MapPick | null>(null);
  const [tap, setTap] = useState<{ pick: MapPick; intentOf: Props['intentOf']; low: boolean } | null>(null);
  // A first tap previews one moment of the game only.
  const tapped = tap?.intentOf === intentOf ? tap.pick : null;
  const pointed = tapped ?? (hover && !spent.has(hover) ? hover : null);
  const intent = useMemo(() => (pointed && !rerun ? intentOf(pointed) : null), [intentOf, pointed, rerun]);
  const past = useMemo(() => rerun && screen.scene(rerun.after, theme), [screen, rerun, theme]);
  const scene = useMemo(
    () => ({ ...(past ?? marked(base, intent?.marks)), ...traces }),
    [past, base, intent, traces],
  );

  function picked(pick: MapPick): void {
    // The pieces in a rerun are not where they stand now, so a pick only ends it.
    if (rerun) return session.stopRerun();
    const meant = intentOf(pick);
    if (pick.pointer === 'touch' && !meant.commits) board.closeIn(pick.hex);
    if (meant.commits && pick.pointer === 'touch' && tapped?.hex !== pick.hex) {
      board.magnify(pick.hex);
      // The note moves out of the way of a hex near the foot of the map.
      return setTap({ pick, intentOf, low: board.isLow(pick.hex) });
    }
    if (tap) setTap(null);
    if (meant.commits && hover) spent.add(hover);
    meant.run();
    onPicked();
  }

  const note = intent ? intent.note + (tapped ? ' Tap again to confirm.' : '') : idleNote;
  return (
    <>
      <BoardView
        scene={scene}
        label="Map"
        onPick={picked}
        onHover={(pick) => setHover(pick?.pointer === 'touch' ? null : pick)}
        describe={(hex) => [...new Set([screen.describeHex(view, hex), intent?.note])].join('. ')}
      />
      {rerun && (
        <p className="rerun-note" role="status">
          <span>Last {screen.passesAfter ?? 'turn'}</span>
        </p>
      )}
      {note && !rerun && (
        <p className="map-note dark" data-testid="map-note" data-high={tapped !== null && tap?.low}>
          <WithGlossary quiet>{note}</WithGlossary>
        </p>
      )}
    </>
  );
}
