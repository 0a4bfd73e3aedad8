import type { Glossary } from '../../../core/rulebook/glossary.ts';

export const GLOSSARY: Glossary = {
  BOPPER: 'A war robot: any of the units on the map.',
  BCPC: 'A robot factory. Destroy the enemy’s to win.',
  RP: 'Resource Point: the scrap that BOPPERs are built from.',
  BP: 'Build Point: one unit of a factory’s work in a turn.',
  MP: 'Movement point: what a unit spends to enter a hex.',
  BB: 'Big Bopper: slow and strong.',
  JB: 'Jack Bopper: the all-rounder.',
  RB: 'Rocket Bopper: quick and light.',
  LB: 'Light Bopper: the fastest on the ground, and it swims.',
  TB: 'Tiny Bopper: weak, but attacks any type.',
  DB: 'Dive Bopper: flies, attacks any type, then must rearm.',
  SB: 'Salvage Bopper: digs up chits and tows wrecks. It never attacks.',
  AE: 'Attacker eliminated: the cheapest attacker is destroyed.',
  AR: 'Attackers retreat one hex.',
  NE: 'No effect.',
  DR: 'Defender retreats one hex. A BCPC takes damage instead.',
  DE: 'Defender eliminated. A BCPC takes damage; the Neutral complex is captured.',
};
