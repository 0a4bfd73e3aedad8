import type { Origins } from '../../../core/rulebook/blocks.ts';

export const ORIGINS: Origins = {
  H: { name: 'Helltank', meaning: 'Printed in the Helltank rulebook.' },
  J: { name: 'Our ruling', meaning: 'Our ruling, where the rulebook is silent or at odds with itself.' },
  X: {
    name: 'Reconstructed',
    meaning: 'Our stand-in for the map, a counter or a table row that we lack. The original may differ.',
  },
};
