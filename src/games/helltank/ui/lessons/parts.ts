import type { LessonParts } from '../../../../ui/lessons/parts.ts';
import { unitPicture } from '../../art/unit-picture.ts';
import type { HelltankLesson } from '../../content/lessons/lesson.ts';
import { LESSONS } from '../../content/lessons/lessons.ts';
import type { HelltankTypes } from '../../rules/contract.ts';
import { quickStart } from '../home/quick-start.ts';
import { select, type HelltankSession, type Selection } from '../play/selection.ts';
import { cueFor } from './cue.ts';

export const HELLTANK_LESSONS: LessonParts<HelltankTypes, Selection> = {
  lessons: LESSONS,
  conditions: 'The enemy follows a script, and the dice are fixed.',
  emblem: ({ emblem }: HelltankLesson) => unitPicture({ side: 'rust', type: emblem }),
  cue: cueFor,
  deselect: (session: HelltankSession) => select(session),
  playComputer: () => void quickStart('easy'),
};
