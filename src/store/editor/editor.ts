import { create } from 'zustand';
import { GAMES } from '../../games/index.ts';
import { STANDARD_SCENARIOS } from '../../games/salvage-wars/content/scenarios.ts';
import { problemsOf, type Problem } from '../../games/salvage-wars/files/problems/problems.ts';
import type { Scenario } from '../../games/salvage-wars/rules/scenario.ts';
import type { Scan } from '../../storage/workshop-entry.ts';
import { loadDraft, unsavedDraft, type SavedDraft } from '../../storage/workshop.ts';
import { notify } from '../notices.ts';
import { Autosave, type SaveState } from './autosave.ts';
import {
  claimed,
  designOf,
  faultsIn,
  isDesign,
  kindOf,
  scenarioFor,
  type Design,
  type Kind,
} from './designs.ts';
import { emptyHand, showTab, useHand, type Tab } from './hand.ts';
import { setAt, type Path } from './paths.ts';

/** All that undo brings back. */
interface Sheet {
  readonly scenario: Scenario;
  readonly scan: Scan | null;
}

/** With the tab on which the edit was made, so that undo never works out of sight. */
type Step = Sheet & { readonly tab: Tab };

interface Editor extends Sheet {
  /** Null until some work is open. */
  readonly key: string | null;
  readonly kind: Kind;
  readonly past: readonly Step[];
  readonly future: readonly Step[];
  readonly problems: readonly Problem[];
  readonly saveState: SaveState;
  /** Why the last save that was answered failed. */
  readonly refusal: 'full' | 'blocked' | null;
}

export const useEditor = create<Editor>()(() => ({
  key: null,
  kind: 'scenario',
  scenario: STANDARD_SCENARIOS.basic,
  scan: null,
  past: [],
  future: [],
  problems: [],
  saveState: 'saved',
  refusal: null,
}));

const MOST_STEPS = 500;

let autosave: Autosave | null = null;
/** Edits in a row with the same name are one step: the letters of a word, or the hexes of a drag. */
let run: string | null = null;
/** During a drag, checking and saving wait for its end. */
let drag: { changed: boolean } | null = null;
let lastOpening = 0;

function settle(): void {
  const { scenario, scan, kind } = useEditor.getState();
  const problems = problemsOf(scenario);
  useEditor.setState({ problems });
  autosave?.save({ content: designOf(scenario, kind), scan, errors: faultsIn(problems) });
}

function commit(changes: Partial<Sheet>, runName: string | null): void {
  const { scenario, scan, past } = useEditor.getState();
  const joined = drag ? drag.changed : runName !== null && runName === run;
  const step = { scenario, scan, tab: useHand.getState().tab };
  run = runName;
  if (useHand.getState().spotlight.length > 0) useHand.setState({ spotlight: [] });
  useEditor.setState({ ...changes, past: joined ? past : [...past.slice(1 - MOST_STEPS), step], future: [] });
  if (drag) drag.changed = true;
  else settle();
}

export function edit(change: (scenario: Scenario) => Scenario, runName: string | null = null): void {
  const { scenario, kind } = useEditor.getState();
  const edited = change(scenario);
  if (edited === scenario) return;
  const next = kind === 'scenario' ? claimed(edited, scenario) : scenarioFor(claimed(edited, scenario)[kind]);
  commit({ scenario: next }, runName);
}

/** Edits the map, the ruleset, or the prepared position if there is one. */
export function editPart<Part extends 'map' | 'ruleset' | 'position'>(
  part: Part,
  change: (value: NonNullable<Scenario[Part]>) => Scenario[Part],
): void {
  edit((scenario) => {
    const value = scenario[part];
    return value ? setAt(scenario, [part], change(value)) : scenario;
  });
}

export const setValue = (path: Path, value: unknown): void =>
  edit((scenario) => setAt(scenario, path, value));

/** For a value that arrives a letter at a time. */
export const typeValue = (path: Path, value: unknown): void =>
  edit((scenario) => setAt(scenario, path, value), path.join('.'));

export const setScan = (scan: Scan | null, runName: string | null = null): void => commit({ scan }, runName);

export function endRun(): void {
  run = null;
}

export function beginDrag(): void {
  endDrag();
  drag = { changed: false };
}

export function endDrag(): void {
  const changed = drag?.changed;
  drag = null;
  if (changed) settle();
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const editor = useEditor.getState();
  const step = editor[from].at(-1);
  if (!step || drag) return;
  const { tab, ...sheet } = step;
  const present = { scenario: editor.scenario, scan: editor.scan, tab };
  endRun();
  useEditor.setState({ ...sheet, [from]: editor[from].slice(0, -1), [to]: [...editor[to], present] });
  showTab(tab);
  useHand.setState({ anchor: null, pin: null, spotlight: [] });
  settle();
}

export const undo = (): void => travel('past', 'future');

export const redo = (): void => travel('future', 'past');

function adopt({ key, revision, draft: { scan } }: SavedDraft, design: Design): void {
  const saver: Autosave = new Autosave(key, revision, {
    onState(saveState) {
      if (autosave !== saver) return;
      useEditor.setState({ saveState });
      if (saveState !== 'saving') useEditor.setState({ refusal: saveState === 'saved' ? null : saveState });
    },
    onFork(newKey) {
      notify({
        tone: 'problem',
        text: 'Another tab has changed this work. Both versions are kept in your list.',
      });
      if (autosave === saver) useEditor.setState({ key: newKey });
    },
  });
  const [kind, scenario] = [kindOf(design), scenarioFor(design)];
  if (key !== useEditor.getState().key)
    emptyHand(kind === 'scenario' && scenario.position ? 'position' : kind);
  [autosave, run, drag] = [saver, null, null];
  const problems = problemsOf(scenario);
  useEditor.setState({
    key,
    kind,
    scenario,
    scan,
    past: [],
    future: [],
    problems,
    saveState: 'saved',
    refusal: null,
  });
  if (unsavedDraft(key)) settle();
}

/** Opens stored work, or catches up with another tab's changes to it. False if there is no such work. */
export async function openWork(key: string): Promise<boolean> {
  const opening = ++lastOpening;
  await workSaved();
  const before = useEditor.getState();
  const held = await loadDraft(GAMES, key);
  const now = useEditor.getState();
  if (!held || !isDesign(held.draft.content)) return false;
  const isCurrent = key === now.key && (held.revision === autosave?.revision || now.past !== before.past);
  if (opening === lastOpening && !isCurrent) adopt(held, held.draft.content);
  return true;
}

export const workSaved = async (): Promise<void> => autosave?.idle();
