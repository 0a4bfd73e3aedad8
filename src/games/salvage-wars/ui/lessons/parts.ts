import type { LessonParts } from '../../../../ui/lessons/parts.ts';
import { complexPicture } from '../../art/complex-picture.ts';
import { unitPicture } from '../../art/unit-picture.ts';
import type { SalvageLesson } from '../../content/lessons/lesson.ts';
import { LESSONS } from '../../content/lessons/lessons.ts';
import type { SalvageTypes } from '../../rules/contract.ts';
import { quickStart } from '../home/quick-start.ts';
import { select, type SalvageSession, type Selection } from '../play/selection.ts';
import { cueFor } from './cue.ts';

export const SALVAGE_LESSONS: LessonParts<SalvageTypes, Selection> = {
  lessons: LESSONS,
  conditions: 'The enemy only watches, and the dice are fixed.',
  emblem: ({ emblem, scenario }: SalvageLesson) =>
    emblem === 'BCPC'
      ? complexPicture({ side: 'rust', grade: 'inferior' })
      : unitPicture({ side: 'rust', type: emblem }, scenario.ruleset),
  cue: cueFor,
  deselect: (session: SalvageSession) => select(session),
  playComputer: () => void quickStart('easy'),
};
