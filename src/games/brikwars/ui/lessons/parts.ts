import type { LessonParts } from '../../../../ui/lessons/parts.ts';
import { modelPicture } from '../../art/model-picture.ts';
import type { BrikWarsLesson } from '../../content/lessons/lesson.ts';
import { LESSONS } from '../../content/lessons/lessons.ts';
import type { BrikWarsTypes } from '../../rules/contract.ts';
import { quickStart } from '../home/quick-start.ts';
import { select, type BrikWarsSession, type Selection } from '../play/selection.ts';
import { cueFor } from './cue.ts';

export const BRIKWARS_LESSONS: LessonParts<BrikWarsTypes, Selection> = {
  lessons: LESSONS,
  conditions: 'The enemy follows a script, and the dice are fixed.',
  emblem: ({ emblem }: BrikWarsLesson) => modelPicture({ design: emblem, side: 'rust' }),
  cue: cueFor,
  deselect: (session: BrikWarsSession) => select(session),
  playComputer: () => void quickStart('easy'),
};
