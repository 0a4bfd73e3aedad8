import type { ComponentType } from 'react';
import type { Theme } from '../../art/palette.ts';
import type { Ground, Label, Piece, Zone } from '../../board/scene.ts';
import type { FieldLookup } from '../../core/fields.ts';
import type { GameTypes } from '../../core/rules.ts';
import type { Towns } from '../../hex/terrain.ts';
import type { DraftContent } from '../../storage/draft-entry.ts';
import type { ValuePath } from '../../store/editor/paths.ts';
import type { PieceEdits } from '../../store/editor/pieces.ts';
import type { MapScenario, ScenarioShape } from '../../store/editor/scenario-form.ts';

export interface EditorTab {
  readonly name: string;
  readonly Panel: ComponentType;
  /** A `spare` board gives way on a small screen. Any tab gets the board while a tool or a problem needs it. */
  readonly board: 'needed' | 'spare' | 'none';
}

export interface StartingPoint {
  readonly content: DraftContent;
  readonly note: string;
}

/** One kind of the game's drafts in the list of work. The maps' shelf is shared. */
export interface Shelf {
  /** What follows the slash in its format. */
  readonly kind: string;
  readonly note: string;
  /** A new draft is this one, or a copy of one that the player picks from these and from their own. */
  readonly start: DraftContent | readonly StartingPoint[];
}

/** Something that a player may choose to see over the map while drawing it. */
export interface MapOverlay<S> {
  readonly label: string;
  zones(scenario: S): readonly Zone[];
}

type Edited<T extends GameTypes> = T['scenario'] & MapScenario;

/** All that a game brings to the editor. Its checks and its files come from its `Formats`. */
export interface EditorParts<T extends GameTypes = GameTypes> extends ScenarioShape<Edited<T>> {
  /** The range, origin and label of each value that a path leads to. */
  readonly fields: FieldLookup;
  readonly shelves: readonly Shelf[];
  /**
   * In order, with `scenario` first and the shared `MAP_TAB` as `map`. Pieces are selected and dragged on `position`.
   * A problem opens the tab that its path begins with.
   */
  readonly tabs: Readonly<Record<string, EditorTab>>;
  readonly pieces: PieceEdits<Edited<T>>;
  /** It is not called again when only the map changes. */
  draw(scenario: Edited<T>): readonly Piece[];
  /** What the scenario sets out on the map apart from its pieces, such as objectives. A tool may have `selected` something. */
  marks(
    scenario: Edited<T>,
    selected: string | null,
  ): { readonly zones: readonly Zone[]; readonly labels: readonly Label[] };
  readonly overlays: readonly MapOverlay<Edited<T>>[];
  /** Whether its towns are painted and named as ruins, which they are without this. */
  readonly towns?: Towns;
  /** Only for a game that paints more than the map, such as walls. */
  ground?(scenario: Edited<T>, theme: Theme): Ground;
  /** The standard value for a path into the scenario, if that is not simply the one in `base`. */
  standardAt?(scenario: Edited<T>, path: ValuePath): unknown;
  /** What the player should know of a change of map or ruleset, such as marks that found no home. */
  swapNote?(before: Edited<T>, after: Edited<T>): string | null;
  /** A scenario that starts at this moment, and anything that the player should know of it. The View shows all. */
  scenarioAt(view: T['view']): { readonly scenario: Edited<T>; readonly note: string | null };
}
