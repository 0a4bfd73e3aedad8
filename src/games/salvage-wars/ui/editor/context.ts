import type { ScenarioEditor } from '../../../../store/editor/scenario-editor.ts';
import { useEditedScenario, useEditor } from '../../../../ui/editor/editor-context.ts';
import type { Scenario } from '../../rules/scenario.ts';

// These tabs are shown only for this game's drafts, which is why the casts hold.

export const useSalvageEditor = (): ScenarioEditor<Scenario> => useEditor() as ScenarioEditor<Scenario>;

export const useScenario = <Picked>(pick: (scenario: Scenario) => Picked): Picked =>
  useEditedScenario((scenario) => pick(scenario as Scenario));
