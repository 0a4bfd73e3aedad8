import { COMBAT } from './combat.ts';
import { FACTORY } from './factory.ts';
import type { SalvageLesson } from './lesson.ts';
import { MOVING } from './moving.ts';
import { SALVAGE } from './salvage.ts';
import { STORMING } from './storming.ts';

export const LESSONS: readonly SalvageLesson[] = [MOVING, SALVAGE, FACTORY, COMBAT, STORMING];
