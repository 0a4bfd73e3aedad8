import type { ComponentType } from 'react';
import { loadFrom } from '../../core/catalog.ts';
import type { DraftContent } from '../../storage/draft-entry.ts';
import { kindOf } from '../../store/editor/content.ts';
import type { PlainChecks } from '../../store/editor/draft-form.ts';
import type { AppParts } from '../app-context.ts';

/** One kind of draft that has no map, such as an army. */
export interface PlainKind extends PlainChecks {
  /** The whole screen. It gets its `OpenDraft` from `useDraft`, and keeps its own place in the draft's `tab`. */
  readonly Screen: ComponentType;
}

/** Where a game's pieces are designed. It loads apart from the game's screen, since it needs no map. */
export interface Designer {
  /** Its own list of work, at `PATHS.designer`. */
  readonly Home: ComponentType;
  /** Loads the screen at `PATHS.arena`, where designs fight by themselves. */
  readonly arena: () => Promise<ComponentType>;
  /** By what follows the slash in their format. */
  readonly kinds: Readonly<Record<string, PlainKind>>;
}

/** Null for what is edited on a map. */
export async function plainKindOf(
  { designers }: Pick<AppParts, 'designers'>,
  content: DraftContent,
): Promise<PlainKind | null> {
  const designer = await loadFrom(designers, content.format);
  return designer?.kinds[kindOf(content)] ?? null;
}
