import type { Game } from '../../core/game.ts';
import { GLOSSARY } from './content/glossary.ts';
import { OPPONENTS } from './content/opponents.ts';
import { ORIGINS } from './content/origins.ts';
import { MIGRATIONS } from './files/migrations.ts';
import { SALVAGE_RULES, type SalvageTypes } from './rules/contract.ts';

export const SALVAGE_WARS: Game<SalvageTypes> = {
  id: 'salvage-wars',
  name: 'Salvage Wars',
  rules: SALVAGE_RULES,
  glossary: GLOSSARY,
  origins: ORIGINS,
  rulebook: async (scenario) => (await import('./content/rulebook/rulebook.ts')).rulebookFor(scenario),
  migrations: MIGRATIONS,
  opponents: OPPONENTS,
  formats: async () => (await import('./files/formats.ts')).FORMATS,
  // The first release lists a game only if its preview has the turn, the side and the outcome.
  preview: ({ turn, phase, side, outcome, units, complexes, sites, debris, missiles }) => ({
    turn,
    phase,
    side,
    outcome,
    units,
    complexes,
    sites,
    debris,
    missiles,
  }),
  autoSetup: {
    label: 'Place the chits automatically',
    load: async () => ({ next: (await import('./ai/setup/auto-chits.ts')).autoChits }),
  },
  computer: async () => (await import('./ai/computer.ts')).COMPUTER,
  simulator: async () => (await import('./ai/simulate/simulator.ts')).SIMULATOR,
};
