import { useEffectEvent, useId, useLayoutEffect, useRef, type ReactElement } from 'react';
import type { MapPick, Scene, Stroke, Underlay } from '../../board/scene.ts';
import type { Hex } from '../../hex/coords.ts';
import { isPointerEcho } from '../kit/press-guard.ts';
import { board } from './the-board.ts';
import { useHexCursor, ZOOM_STEP } from './use-hex-cursor.ts';
import './board.css';

interface BoardViewProps {
  readonly scene: Scene;
  /** The map's accessible name. */
  readonly label: string;
  readonly onPick?: (pick: MapPick) => void;
  readonly onHover?: (pick: MapPick | null) => void;
  /** Returning true at `start` claims the drag, which then neither pans nor picks. */
  readonly onStroke?: (stroke: Stroke) => boolean | void;
  readonly underlay?: Underlay | null;
  /** What a screen reader says of the hex under the keyboard's cursor. */
  readonly describe?: (hex: Hex) => string;
}

const ZOOM_BUTTONS = [
  { name: 'Zoom in', key: '+', icon: 'M4 10h12M10 4v12', press: () => board.zoomBy(ZOOM_STEP) },
  { name: 'Zoom out', key: '-', icon: 'M4 10h12', press: () => board.zoomBy(1 / ZOOM_STEP) },
  { name: 'Fit the map', key: '*', icon: 'M3 8V3h5M12 3h5v5M17 12v5h-5M8 17H3v-5', press: () => board.fit() },
];

/** The map, filling its parent. Only one shows at a time. */
export function BoardView(props: BoardViewProps): ReactElement {
  const { scene, label, underlay, describe = (hex) => `Hex ${hex}` } = props;
  const host = useRef<HTMLDivElement>(null);
  const helpId = useId();
  const cursor = useHexCursor(props);

  const picked = useEffectEvent((pick: MapPick) => {
    if (isPointerEcho()) return;
    cursor.hide(pick.hex);
    props.onPick?.(pick);
  });
  const hovered = useEffectEvent((pick: MapPick | null) => props.onHover?.(pick));
  const stroked = useEffectEvent((stroke: Stroke) => props.onStroke?.(stroke) === true);
  useLayoutEffect(() => {
    if (!host.current) return undefined;
    return board.attach(host.current, {
      onPick: (pick) => picked(pick),
      onHover: (pick) => hovered(pick),
      onStroke: (stroke) => stroked(stroke),
    });
  }, []);
  useLayoutEffect(() => {
    board.show({ ...scene, cursor: cursor.hex }, underlay);
  }, [scene, cursor.hex, underlay]);

  return (
    <div className="board">
      <div
        ref={host}
        className="board-map"
        data-testid="board"
        role="application"
        aria-label={label}
        aria-describedby={helpId}
        tabIndex={0}
        onKeyDown={cursor.onKeyDown}
        onFocus={(event) => event.target.matches(':focus-visible') && cursor.show()}
        onBlur={() => cursor.hide()}
      />
      <p id={helpId} hidden>
        Arrow keys move from hex to hex, or type a hex number. Enter chooses. Plus and minus zoom.
      </p>
      <p className="board-note" aria-live="polite">
        {cursor.note}
      </p>
      <p className="visually-hidden" aria-live="polite">
        {cursor.hex && describe(cursor.hex)}
      </p>
      <div className="board-zoom">
        {ZOOM_BUTTONS.map(({ name, key, icon, press }) => (
          <button
            key={name}
            type="button"
            data-repeats
            // The map itself takes these keys, so the Tab key need not stop here.
            tabIndex={-1}
            aria-label={name}
            title={`${name} (${key})`}
            onClick={press}
          >
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <path d={icon} />
            </svg>
          </button>
        ))}
      </div>
    </div>
  );
}
