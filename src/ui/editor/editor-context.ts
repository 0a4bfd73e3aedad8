import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { known } from '../../core/known.ts';
import type { DraftState, OpenDraft } from '../../store/editor/open-draft.ts';
import { ScenarioEditor, type ToolState } from '../../store/editor/scenario-editor.ts';
import type { MapScenario } from '../../store/editor/scenario-form.ts';
import type { GameEditor } from './game-editor.ts';

export interface Editing {
  /** Null for a draft that has no map. */
  readonly game: GameEditor | null;
  readonly draft: OpenDraft;
}

export const EditingContext = createContext<Editing | null>(null);

function useEditing(): Editing {
  const editing = use(EditingContext);
  if (!editing) throw new Error('This part of the page needs an open draft.');
  return editing;
}

export const useGameEditor = (): GameEditor =>
  known(useEditing().game ?? undefined, 'editor for a draft with no map');

/** The open draft, of any kind. */
export const useDraft = (): OpenDraft => useEditing().draft;

export const useDraftState = <Picked>(pick: (state: DraftState) => Picked): Picked =>
  useStore(useDraft().store, pick);

/** The open scenario, map or ruleset. */
export function useEditor(): ScenarioEditor {
  const draft = useDraft();
  if (!(draft instanceof ScenarioEditor)) throw new Error('This part of the page needs a draft with a map.');
  return draft as ScenarioEditor;
}

export const useEditedScenario = <Picked>(pick: (scenario: MapScenario) => Picked): Picked =>
  useStore(useEditor().store, ({ value }) => pick(value));

export const useEditorTool = <Picked>(pick: (state: ToolState) => Picked): Picked =>
  useStore(useEditor().tools, pick);
