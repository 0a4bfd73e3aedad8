import { useEditedScenario } from '../../../../ui/editor/editor-context.ts';
import type { Scenario } from '../../rules/scenario.ts';

// Only this game's drafts reach its tabs, so the cast holds.
export const useScenario = (): Scenario => useEditedScenario((scenario) => scenario as Scenario);
