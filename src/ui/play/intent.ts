import type { Label, MapPick, Route, Scene, Zone } from '../../board/scene.ts';
import type { Refusal } from '../../core/result.ts';
import { tellRefusal } from '../../store/notices.ts';

export interface Marks {
  readonly zones?: readonly Zone[];
  readonly routes?: readonly Route[];
  readonly labels?: readonly Label[];
}

/** What a pick would do. Hovering shows it, and clicking runs it. */
export interface Intent {
  readonly note: string;
  readonly marks?: Marks;
  /** It gives an order, so a finger must tap twice. */
  readonly commits?: boolean;
  run(): void;
}

export const MARK_COLOURS = { legal: '#2f9e44', path: '#1f1a16', danger: '#c9241c', advice: '#8b3fd1' };

export const refused = (refusal: Refusal): Intent => ({
  note: refusal.message,
  run: () => tellRefusal(refusal),
});

/** The piece that a pick means. A pick of the bare hex, as from the keyboard, takes each there in turn. */
export function pickedAmong<T extends { readonly id: string; readonly hex: string }>(
  pieces: readonly T[],
  pick: MapPick,
  current: string | null | undefined,
): T | undefined {
  const here = pieces.filter(({ hex }) => hex === pick.hex);
  return (
    here.find(({ id }) => id === pick.piece) ??
    here[(here.findIndex(({ id }) => id === current) + 1) % here.length]
  );
}

/** A scene with these marks laid over it, the last on top. */
export const marked = (scene: Scene, ...layers: (Marks | null | undefined)[]): Scene => ({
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
