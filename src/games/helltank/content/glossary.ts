import type { Glossary } from '../../../core/rulebook/glossary.ts';

export const GLOSSARY: Glossary = {
  MP: 'Movement Point: what a unit spends to enter a hex.',
  SMA: 'Standard Movement Allowance: the MPs that a unit has in a turn.',
  EMA: 'Evasive Movement Allowance: the MPs that it has if it evades, and so holds its fire.',
  OpFire: 'Opportunity fire: a shot at an enemy in the middle of its move.',
  VP: 'Victory Point: scored for kills and objectives.',
  IFV: 'Infantry Fighting Vehicle: cheap, and deadly at close quarters in a town.',
  ADP: 'Air Defense Platform: carries Flak or a Laser, in secret until it fires.',
  MTT: 'Multi-Turreted Tank: three Tank weapons on one hull.',
  PGM: 'Precision Guided Munition: a launcher’s plain round, which attacks one hex.',
  EMF: 'Emplaced Minefield: hidden in a hex until an enemy on the ground enters it.',
};
