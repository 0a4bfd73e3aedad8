import type { Catalog } from '../../core/catalog.ts';
import { loadDraft, type SavedDraft } from '../../storage/drafts.ts';
import type { OpenDraft } from './open-draft.ts';

/** Every draft that has been opened in this browser tab, so that each keeps its undo steps when the player leaves it. */
export class OpenDrafts {
  readonly #drafts: OpenDraft[] = [];

  /** Opens a stored draft, or catches up with another tab's changes to it. Null if there is no such draft. */
  async open(
    games: Catalog,
    key: string,
    create: (saved: SavedDraft) => Promise<OpenDraft>,
  ): Promise<OpenDraft | null> {
    await this.saved();
    const known = this.#find(key);
    if (known) return (await known.catchUp(games)) ? known : null;
    const saved = await loadDraft(games, key);
    const created = saved && (await create(saved));
    // Another call may have opened it meanwhile.
    if (created && !this.#find(key)) this.#drafts.push(created);
    return this.#find(key) ?? null;
  }

  /** Resolves once every edit so far is stored, or has been refused. */
  async saved(): Promise<void> {
    await Promise.all(this.#drafts.map((draft) => draft.saved()));
  }

  remember(): void {
    for (const draft of this.#drafts) draft.remember();
  }

  #find(key: string): OpenDraft | undefined {
    return this.#drafts.find(({ state }) => state.key === key);
  }
}

/** The page's one list. */
export const openDrafts: OpenDrafts = new OpenDrafts();

// A phone may end a hidden tab with no `pagehide`.
for (const event of ['pagehide', 'visibilitychange'])
  globalThis.addEventListener?.(event, () => openDrafts.remember());
