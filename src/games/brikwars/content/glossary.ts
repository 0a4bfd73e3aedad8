import type { Glossary } from '../../../core/rulebook/glossary.ts';

export const GLOSSARY: Glossary = {
  CB: 'The radio that holds a squad together.',
  Mk: 'Mark: the size of a vehicle’s weapon.',
  TL: 'Tech Level: it limits a robot’s Size, Armor and Power.',
  Brix: 'Bricks, as a measure of height. One is a Brik, and six make a Story.',
  Blox: 'Bricks of two dots by four, as a measure of weight. One is a Blok.',
};
