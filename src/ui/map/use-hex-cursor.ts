import { useEffect, useEffectEvent, useRef, useState, type KeyboardEvent } from 'react';
import { nearestHex, stepCursor, type Heading } from '../../board/cursor.ts';
import type { MapPick, Scene } from '../../board/scene.ts';
import { parseHex, type Hex } from '../../hex/coords.ts';
import { latinKey } from '../kit/use-keys.ts';
import { board } from './the-board.ts';

export const ZOOM_STEP = 1.4;
const HEX_DIGITS = 4;
/** A shorter number, such as 412, is taken as whole after this pause. */
const TYPING_MS = 1200;

const HEADINGS: Readonly<Record<string, Heading>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};

const CAMERA_KEYS: Readonly<Record<string, () => void>> = {
  '+': () => board.zoomBy(ZOOM_STEP),
  '=': () => board.zoomBy(ZOOM_STEP),
  '-': () => board.zoomBy(1 / ZOOM_STEP),
  '*': () => board.fit(),
};

interface Options {
  readonly scene: Scene;
  readonly onPick?: ((pick: MapPick) => void) | undefined;
  readonly onHover?: ((pick: MapPick | null) => void) | undefined;
}

interface HexCursor {
  /** Null while the keyboard is not in use. */
  readonly hex: Hex | null;
  /** The digits typed so far, or why they led nowhere. */
  readonly note: string;
  readonly onKeyDown: (event: KeyboardEvent) => void;
  readonly show: () => void;
  /** It will come back at `resumeAt`, or else where it was. */
  readonly hide: (resumeAt?: Hex) => void;
}

/** The keyboard's place on the map. It follows `scene.cursor` whenever that changes. */
export function useHexCursor({ scene, onPick, onHover }: Options): HexCursor {
  const { hexes } = scene.ground;
  const [shown, setShown] = useState<Hex | null>(null);
  const [typed, setTyped] = useState('');
  const [missing, setMissing] = useState<Hex | null>(null);
  const [led, setLed] = useState(scene.cursor);
  const last = useRef<Hex | null>(null);
  if (scene.cursor !== led) {
    setLed(scene.cursor);
    if (shown && scene.cursor) setShown(scene.cursor);
  }
  useEffect(() => {
    last.current = scene.cursor ?? last.current;
  }, [scene.cursor]);

  const hex = shown !== null && hexes.includes(shown) ? shown : null;
  const pickOf = (at: Hex, additive = false): MapPick => ({
    hex: at,
    piece: null,
    pointer: 'keyboard',
    additive,
  });
  const place = (): Hex | undefined =>
    hex ?? hexes.find((each) => each === last.current) ?? nearestHex(hexes, board.centre);

  function moveTo(to: Hex | undefined): void {
    if (to === undefined) return;
    last.current = to;
    setShown(to);
    setMissing(null);
    board.reveal(to);
    onHover?.(pickOf(to));
  }

  function jump(digits: string): void {
    const to = parseHex(digits);
    setTyped('');
    if (to !== null && hexes.includes(to)) moveTo(to);
    else setMissing(to);
  }

  const finishTyping = useEffectEvent(() => (typed.length === HEX_DIGITS - 1 ? jump(typed) : setTyped('')));
  useEffect(() => {
    if (typed === '') return undefined;
    const timer = setTimeout(finishTyping, TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { shiftKey, ctrlKey, metaKey, altKey } = event;
    const key = latinKey(event);
    if (key === 'Enter' && typed !== '') return () => jump(typed);
    if ((key === 'Enter' || key === ' ') && hex !== null && onPick) {
      return () => onPick(pickOf(hex, shiftKey || ctrlKey || metaKey));
    }
    if (ctrlKey || metaKey || altKey) return undefined;
    if (/^\d$/.test(key))
      return () => (typed.length + 1 < HEX_DIGITS ? setTyped(typed + key) : jump(typed + key));
    if (key === 'Backspace' && typed !== '') return () => setTyped(typed.slice(0, -1));
    if (key === 'Escape' && typed !== '') return () => setTyped('');
    const heading = HEADINGS[key];
    if (!heading) return CAMERA_KEYS[key];
    return () => {
      const from = place();
      moveTo(from && stepCursor(hexes, from, heading));
    };
  }

  return {
    hex,
    note:
      typed === ''
        ? missing
          ? `This map has no hex ${missing}.`
          : ''
        : `Hex ${typed.padEnd(HEX_DIGITS, '·')}`,
    onKeyDown(event) {
      const action = actionFor(event);
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      action();
    },
    show: () => moveTo(place()),
    hide(resumeAt) {
      last.current = resumeAt ?? last.current;
      setShown(null);
      setMissing(null);
    },
  };
}
