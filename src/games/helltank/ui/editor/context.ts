import type { ScenarioEditor } from '../../../../store/editor/scenario-editor.ts';
import { useEditedScenario, useEditor } from '../../../../ui/editor/editor-context.ts';
import type { Scenario } from '../../rules/scenario.ts';

// Only this game's drafts reach its tabs, so the casts hold.

export const useHelltankEditor = (): ScenarioEditor<Scenario> => useEditor() as ScenarioEditor<Scenario>;

export const useScenario = (): Scenario => useEditedScenario((scenario) => scenario as Scenario);
