import type { Undoable, UndoStep } from './undo-step.ts';

/** What outlasts a reload of this browser tab, though it is no part of the draft. */
export interface TabMemory {
  readonly past: readonly UndoStep[];
  readonly future: readonly UndoStep[];
  /** Text that waits in a box for its button, by the box's name. */
  readonly typed: Readonly<Record<string, string>>;
}

const NOTHING: TabMemory = { past: [], future: [], typed: {} };

/** For each of the two lists. A browser gives a tab about five million. */
const MOST_CHARACTERS = 500_000;

const nameFor = (key: string): string => `editor-tab-memory/${key}`;

/** The nearest steps that fit. A picture is not text, so the list ends at a step that needs another one. */
function keptSteps(steps: readonly UndoStep[], image: Blob | undefined): readonly UndoStep[] {
  let size = 0;
  const cut = steps.findLastIndex((step) => {
    size += JSON.stringify(step).length;
    return size > MOST_CHARACTERS || (step.scan && step.scan.image !== image);
  });
  return steps.slice(cut + 1);
}

export function rememberInTab(
  key: string,
  { value, scan, past, future, typed }: TabMemory & Undoable<unknown>,
): void {
  const memory = { past: keptSteps(past, scan?.image), future: keptSteps(future, scan?.image), typed };
  try {
    sessionStorage.setItem(nameFor(key), JSON.stringify({ text: JSON.stringify(value), memory }));
  } catch {
    // The draft itself is stored elsewhere, and the bar reports on that.
  }
}

/** Steps make sense only from the very value that they were taken at. */
export function recallFromTab(key: string, { value, scan }: Undoable<unknown>): TabMemory {
  try {
    const stored = sessionStorage.getItem(nameFor(key));
    if (!stored) return NOTHING;
    const { text, memory } = JSON.parse(stored) as { text: string; memory: TabMemory };
    if (text !== JSON.stringify(value)) return { ...NOTHING, typed: memory.typed };
    const withImage = (step: UndoStep): UndoStep =>
      step.scan ? { ...step, scan: scan && { ...step.scan, image: scan.image } } : step;
    return { past: memory.past.map(withImage), future: memory.future.map(withImage), typed: memory.typed };
  } catch {
    return NOTHING;
  }
}
