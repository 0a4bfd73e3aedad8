import { COMBAT } from './combat.ts';
import { FACTORY } from './factory.ts';
import type { Lesson } from './lesson.ts';
import { MOVING } from './moving.ts';
import { SALVAGE } from './salvage.ts';
import { STORMING } from './storming.ts';

/** In the order in which they are best taken. */
export const LESSONS: readonly Lesson[] = [MOVING, SALVAGE, FACTORY, COMBAT, STORMING];
