import { statedBy, type Stating } from '../../../../core/rulebook/blocks.ts';

// One for each of the game's origins.
export const V: Stating = statedBy('V');
export const R: Stating = statedBy('R');
export const J: Stating = statedBy('J');
export const X: Stating = statedBy('X');
