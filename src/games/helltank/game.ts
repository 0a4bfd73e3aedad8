import type { Game } from '../../core/game.ts';
import { GLOSSARY } from './content/glossary.ts';
import { OPPONENTS } from './content/opponents.ts';
import { ORIGINS } from './content/origins.ts';
import { FAMILY } from './files/family.ts';
import { HELLTANK_RULES, type HelltankTypes } from './rules/contract.ts';

export const HELLTANK: Game<HelltankTypes> = {
  ...FAMILY,
  name: 'Helltank',
  rules: HELLTANK_RULES,
  glossary: GLOSSARY,
  origins: ORIGINS,
  rulebook: async (scenario) => (await import('./content/rulebook/rulebook.ts')).rulebookFor(scenario),
  opponents: OPPONENTS,
  formats: async () => (await import('./files/formats.ts')).FORMATS,
  preview: ({ turn, phase, side, outcome, units }) => ({ turn, phase, side, outcome, units }),
  computer: async () => (await import('./ai/computer.ts')).COMPUTER,
  simulator: async () => (await import('./ai/simulate/simulator.ts')).SIMULATOR,
};
