import type { Origins } from '../../../core/rulebook/blocks.ts';

export const ORIGINS: Origins = {
  B: { name: 'BrikWars', meaning: 'Stated by the BrikWars main rules or their Robotic Vehicles supplement.' },
  J: { name: 'Our ruling', meaning: 'Our ruling, where the texts are silent or at odds with themselves.' },
  X: { name: 'Reconstructed', meaning: 'Our stand-in for a table that we lack. The original may differ.' },
};
