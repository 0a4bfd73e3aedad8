import { createStore, type StoreApi } from 'zustand';
import type { Catalog } from '../../core/catalog.ts';
import type { Problem } from '../../core/formats.ts';
import type { DraftContent, Scan } from '../../storage/draft-entry.ts';
import { loadDraft, unsavedDraft, type SavedDraft } from '../../storage/drafts.ts';
import { notify } from '../notices.ts';
import { Autosave, type SaveState } from './autosave.ts';
import { countErrors } from './content.ts';
import type { DraftForm } from './draft-form.ts';
import { setAt, type ValuePath } from './paths.ts';
import { recallFromTab, rememberInTab, type TabMemory } from './tab-memory.ts';
import { afterStep, stepTo, type Undoable } from './undo-step.ts';

export interface DraftState<Value = unknown> extends Undoable<Value>, TabMemory {
  /** It changes if another browser tab has saved its own version under the old one. */
  readonly key: string;
  /** The editor's tab in view. */
  readonly tab: string;
  readonly problems: readonly Problem[];
  readonly saveState: SaveState;
  /** Why the last save that was answered failed. */
  readonly saveFailure: 'full' | 'blocked' | null;
  /** The field in focus holds text that the draft has not taken. */
  readonly unentered: boolean;
}

export type ReadonlyStore<State> = Pick<StoreApi<State>, 'getState' | 'getInitialState' | 'subscribe'>;

const MOST_STEPS = 500;

/** One draft being edited: checked, saved and undoable. It needs no map. */
export class OpenDraft<Value = unknown> {
  readonly store: ReadonlyStore<DraftState<Value>>;
  readonly #store: StoreApi<DraftState<Value>>;
  readonly #form: DraftForm<Value>;
  readonly #autosave: Autosave;
  /** Edits in a row with the same name are one step: the letters of a word, or the hexes of a drag. */
  #run: { readonly name: string; readonly start: DraftState<Value> } | null = null;
  /** During a drag, checking and saving wait for its end. */
  #dragging = false;

  constructor({ key, revision, draft }: SavedDraft, form: DraftForm<Value>, tab = '') {
    this.#form = form;
    const stored = { value: form.open(draft.content), scan: draft.scan };
    this.store = this.#store = createStore<DraftState<Value>>(() => ({
      ...stored,
      ...recallFromTab(key, stored),
      key,
      tab,
      problems: form.problems(stored.value),
      saveState: 'saved',
      saveFailure: null,
      unentered: false,
    }));
    this.#autosave = new Autosave(key, revision, {
      onState: (saveState) => {
        if (saveState === 'saving') this.#store.setState({ saveState });
        else if (!(this.#dragging && this.#run))
          this.#store.setState({ saveState, saveFailure: saveState === 'saved' ? null : saveState });
      },
      onFork: (newKey) => {
        notify({
          tone: 'problem',
          text: 'Another tab has changed this work. Both versions are kept in your list.',
        });
        this.#store.setState({ key: newKey });
      },
    });
    if (unsavedDraft(key)) this.#checkAndSave();
  }

  get state(): DraftState<Value> {
    return this.#store.getState();
  }

  get value(): Value {
    return this.state.value;
  }

  /** What its file would hold. */
  get content(): DraftContent {
    return this.#form.content(this.value);
  }

  edit(change: (value: Value) => Value, run: string | null = null): void {
    const { value, scan } = this.state;
    const edited = change(value);
    if (edited !== value) this.#commit({ value: this.#form.afterEdit?.(edited, value) ?? edited, scan }, run);
  }

  /** `undefined` takes the value out. */
  setValue(path: ValuePath, value: unknown): void {
    this.edit((root) => setAt(root, path, value));
  }

  /** For a value that arrives a letter at a time. */
  typeValue(path: ValuePath, value: unknown): void {
    this.edit((root) => setAt(root, path, value), path.join('.'));
  }

  setScan(scan: Scan | null, run: string | null = null): void {
    this.#commit({ value: this.value, scan }, run);
  }

  endRun(): void {
    if (!this.#dragging) this.#run = null;
  }

  beginDrag(): void {
    this.endDrag();
    this.#dragging = true;
  }

  endDrag(): void {
    const changed = this.#dragging && this.#run;
    [this.#dragging, this.#run] = [false, null];
    if (changed) this.#checkAndSave();
  }

  undo(): void {
    this.#travel('past', 'future');
  }

  redo(): void {
    this.#travel('future', 'past');
  }

  showTab(tab: string): void {
    this.#store.setState({ tab });
  }

  setTyped(box: string, text: string): void {
    this.#store.setState({ typed: setAt(this.state.typed, [box], text || undefined) });
  }

  setUnentered(unentered: boolean): void {
    if (unentered !== this.state.unentered) this.#store.setState({ unentered });
  }

  /** Resolves once every edit so far is stored, or has been refused. */
  saved(): Promise<void> {
    return this.#autosave.idle();
  }

  /** Keeps the undo steps and the typed text for a reload. */
  remember(): void {
    rememberInTab(this.state.key, this.state);
  }

  /** Takes in another browser tab's changes, as a step that can be undone. False if the draft is gone. */
  async catchUp(games: Catalog): Promise<boolean> {
    await this.saved();
    const before = this.state;
    const stored = await loadDraft(games, before.key);
    if (!stored) return false;
    if (stored.revision === this.#autosave.revision || this.state.past !== before.past) return true;
    this.#autosave.revision = stored.revision;
    const value = this.#form.open(stored.draft.content);
    this.#record({ value, scan: stored.draft.scan }, null);
    this.#store.setState({ problems: this.#form.problems(value) });
    return true;
  }

  /** A subclass hears here of each edit, undo and redo. */
  protected changed(_cause: 'edit' | 'undo'): void {}

  #record(next: Undoable<Value>, run: string | null): void {
    const start = this.#run?.name === run ? this.#run.start : this.state;
    this.#run = run === null ? null : { name: run, start };
    // A run that ends where it began leaves no step.
    const step = stepTo(start, next, start.tab);
    const past = step ? [...start.past.slice(1 - MOST_STEPS), step] : start.past;
    this.#store.setState({ ...next, past, future: step ? [] : start.future });
    this.changed('edit');
  }

  #commit(next: Undoable<Value>, run: string | null): void {
    this.#record(next, this.#dragging ? 'drag' : run);
    if (this.#dragging) this.#store.setState({ saveState: 'saving' });
    else this.#checkAndSave();
  }

  #travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    const present = this.state;
    const step = present[from].at(-1);
    if (!step || this.#dragging) return;
    const next = afterStep(present, step);
    const back = stepTo(present, next, step.tab) ?? step;
    this.#run = null;
    this.#store.setState({ ...next, [from]: present[from].slice(0, -1), [to]: [...present[to], back] });
    this.showTab(step.tab);
    this.changed('undo');
    this.#checkAndSave();
  }

  #checkAndSave(): void {
    const problems = this.#form.problems(this.value);
    this.#store.setState({ problems });
    this.#autosave.save({ content: this.content, scan: this.state.scan, errors: countErrors(problems) });
  }
}
