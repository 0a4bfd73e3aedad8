import type { Game } from '../../core/game.ts';
import { GLOSSARY } from './content/glossary.ts';
import { OPPONENTS } from './content/opponents.ts';
import { ORIGINS } from './content/origins.ts';
import { FAMILY } from './files/family.ts';
import { BRIKWARS_RULES, type BrikWarsTypes } from './rules/contract.ts';
import { setupOrders } from './rules/unattended.ts';

export const BRIKWARS: Game<BrikWarsTypes> = {
  ...FAMILY,
  name: 'BrikWars',
  rules: BRIKWARS_RULES,
  glossary: GLOSSARY,
  origins: ORIGINS,
  rulebook: async (scenario) => (await import('./content/rulebook/rulebook.ts')).rulebookFor(scenario),
  opponents: OPPONENTS,
  formats: async () => (await import('./files/formats.ts')).FORMATS,
  preview: ({ turn, phase, side, outcome, models, structures, rubble }) => ({
    turn,
    phase,
    side,
    outcome,
    models,
    structures,
    rubble,
  }),
  autoSetup: {
    label: 'Set both armies up automatically',
    load: () => Promise.resolve({ next: setupOrders }),
  },
  computer: async () => (await import('./ai/computer.ts')).COMPUTER,
  simulator: async () => (await import('./ai/simulate/simulator.ts')).SIMULATOR,
};
