import { SIDE_NAMES } from '../core/sides.ts';
import type { Lesson } from '../games/salvage-wars/content/lessons/lesson.ts';
import { progressOf, solution } from '../games/salvage-wars/content/lessons/progress.ts';
import { END_PHASE } from '../games/salvage-wars/content/lessons/tasks.ts';
import { newRecord, type SalvageEntry, type SalvageRecord } from '../games/salvage-wars/files/record.ts';
import { actInPlace } from '../games/salvage-wars/rules/act.ts';
import { SALVAGE_RULES, type SalvageTypes } from '../games/salvage-wars/rules/contract.ts';
import { newGame } from '../games/salvage-wars/rules/new-game.ts';
import type { Order } from '../games/salvage-wars/rules/orders.ts';
import { PASSING } from './computer.ts';
import { LocalMatch, type KeptGame } from './local-match.ts';
import { persistedStore } from './settings.ts';

type Given = Pick<SalvageEntry, 'order' | 'joined'>;

interface Attempt {
  readonly given: readonly Given[];
  /** It has been played to its end, in this attempt or an earlier one. */
  readonly finished: boolean;
}

/** By lesson id. Lessons are kept here, apart from the saved games. */
export const useLessons = persistedStore<Partial<Record<string, Attempt>>>('salvage-wars/lessons', {});

/** Plays the orders again for as long as they are accepted, so that progress outlives a change to the lesson. */
function recordOf({ scenario, seed, title }: Lesson, given: readonly Given[]): SalvageRecord {
  const state = newGame(scenario, seed);
  const entries: SalvageEntry[] = [];
  for (const entry of given) {
    const result = entry?.order && actInPlace(state, entry.order);
    if (!result?.ok) break;
    entries.push({ ...entry, events: result.value });
  }
  const players = {
    rust: { name: SIDE_NAMES.rust, control: 'human' },
    cobalt: { name: SIDE_NAMES.cobalt, control: PASSING },
  } as const;
  return { ...newRecord(scenario, seed, { name: title, players, screen: 'shared' }), entries };
}

/** The lesson's game as the learner left it. */
export function lessonRecord(lesson: Lesson): SalvageRecord {
  const given = useLessons.getState()[lesson.id]?.given;
  return recordOf(lesson, Array.isArray(given) ? given : []);
}

function keep(lesson: Lesson, { entries }: Pick<SalvageRecord, 'entries'>): void {
  const given = entries.filter(({ order }) => order).map(({ order, joined }) => ({ order, joined }));
  const finished =
    useLessons.getState()[lesson.id]?.finished === true ||
    progressOf(lesson, entries).step === lesson.steps.length;
  useLessons.setState({ [lesson.id]: { given, finished } });
}

/** Long enough to see that the other side has had a turn. */
const PASS_MS = 250;

/** The other side only passes. */
export function openLesson(lesson: Lesson): LocalMatch<SalvageTypes> {
  const kept: KeptGame<SalvageTypes> = {
    record: lessonRecord(lesson),
    async save(record) {
      keep(lesson, record);
      return 'saved';
    },
  };
  return new LocalMatch(
    SALVAGE_RULES,
    kept,
    () => new Promise((resolve) => setTimeout(resolve, PASS_MS, [END_PHASE])),
  );
}

/** Sets the lesson at the start of a step, as the coach would have reached it. From there it can always be finished. */
export function rewindLesson(lesson: Lesson, step: number): void {
  const orders: Order[] = solution(lesson, progressOf(lesson, []), step) ?? [];
  keep(
    lesson,
    recordOf(
      lesson,
      orders.map((order) => ({ order })),
    ),
  );
}
