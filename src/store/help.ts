import { create } from 'zustand';
import { STANDARD_SCENARIOS } from '../games/salvage-wars/content/scenarios.ts';
import type { Scenario } from '../games/salvage-wars/rules/scenario.ts';

interface Help {
  /** The rulebook draws its numbers from this. */
  scenario: Scenario;
  open: boolean;
  rule: string | null;
}

export const useHelp = create<Help>()(() => ({
  scenario: STANDARD_SCENARIOS.basic,
  open: false,
  rule: null,
}));

export const openRule = (rule: string | null = null): void => useHelp.setState({ open: true, rule });

export const closeRules = (): void => useHelp.setState({ open: false });

/** Makes the rulebook follow a scenario. The function returned ends that. */
export function helpWith(scenario: Scenario): () => void {
  useHelp.setState({ scenario });
  return () => useHelp.setState({ scenario: STANDARD_SCENARIOS.basic });
}
