import type { Glossary } from '../../../core/rulebook/glossary.ts';

export const GLOSSARY: Glossary = {
  CB: 'The radio that holds a squad together.',
  Mk: 'Mark: the size of a vehicle’s weapon.',
};
