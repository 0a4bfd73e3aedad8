import { newId } from '../../storage/layout.ts';
import type { Draft } from '../../storage/draft-entry.ts';
import { saveDraft } from '../../storage/drafts.ts';

export type SaveState = 'saved' | 'saving' | 'full' | 'blocked';

interface Listener {
  onState(state: SaveState): void;
  /** Another tab had changed the work, so this tab's version goes on under a new key. */
  onFork(key: string): void;
}

/** Keeps one piece of work stored. One write is under way at a time, and only the newest draft waits for it. */
export class Autosave {
  #waiting: Draft | null = null;
  #writing: Promise<void> | null = null;

  constructor(
    public key: string,
    public revision: number,
    private readonly listener: Listener,
  ) {}

  save(draft: Draft): void {
    this.#waiting = draft;
    this.listener.onState('saving');
    this.#writing ??= this.#write();
  }

  /** Resolves once all that was handed over is stored, or has been refused. */
  async idle(): Promise<void> {
    await this.#writing;
  }

  async #write(): Promise<void> {
    let state: SaveState = 'saved';
    for (let draft = this.#waiting; draft; draft = this.#waiting) {
      this.#waiting = null;
      const saving = await saveDraft({ key: this.key, revision: this.revision, draft });
      if (saving.outcome === 'changed-elsewhere') {
        this.key = newId();
        this.revision = 0;
        this.#waiting ??= draft;
        this.listener.onFork(this.key);
        continue;
      }
      if (saving.outcome === 'saved') this.revision = saving.revision;
      state = saving.outcome;
    }
    this.#writing = null;
    this.listener.onState(state);
  }
}
