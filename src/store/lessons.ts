import type { GameTypes, Rules } from '../core/rules.ts';
import { bySide, SIDE_NAMES } from '../core/sides.ts';
import { progressAfter, solveLesson } from '../match/lesson-progress.ts';
import { LEARNER, type Lesson } from '../match/lesson.ts';
import { startRecord, type Entry, type GameRecord } from '../match/record.ts';
import { PASSING } from './computer.ts';
import { LocalMatch, type KeptGame } from './local-match.ts';
import { persistedStore } from './settings.ts';

type Given<T extends GameTypes = GameTypes> = Pick<Entry<T>, 'order' | 'joined'>;

interface Attempt {
  readonly given: readonly Given[];
  /** The lesson has been played to its end, in this attempt or an earlier one. */
  readonly finished: boolean;
}

/** Lessons are kept here, apart from the saved games. Each has its own field, so one tab never writes over another's. */
export const useLessons = persistedStore<Partial<Record<string, Attempt>>>('salvage-wars/lessons', {});

/** All that the coach knows. It holds no state of the game. */
export interface Guidance<T extends GameTypes = GameTypes> {
  readonly stepsDone: number;
  /** The lesson can no longer be finished from here. */
  readonly strayed: boolean;
  /** Null while the learner has nothing to do. */
  readonly next: T['order'] | null;
}

export interface OpenLesson<T extends GameTypes = GameTypes> {
  readonly match: LocalMatch<T>;
  /** It gives the same object until the game changes. */
  readonly guidance: () => Guidance<T>;
}

/** Long enough to see that the other side has had a turn. */
const SCRIPT_PAUSE_MS = 250;

/** A learner's place in the lessons of one game. */
export class Course<T extends GameTypes = GameTypes> {
  readonly #rules: Rules<T>;
  readonly #prefix: string;

  /** The front door's lessons were stored under their bare ids from the first, so its `gameId` is left out. */
  constructor(rules: Rules<T>, gameId?: string) {
    this.#rules = rules;
    this.#prefix = gameId ? `${gameId}/` : '';
  }

  isFinished(lesson: Lesson<T>): boolean {
    return this.#attempt(lesson)?.finished === true;
  }

  stepsDone(lesson: Lesson<T>): number {
    return progressAfter(this.#rules, lesson, this.#keptRecord(lesson).entries).step;
  }

  /** Opens a lesson as the learner left it, with its script in the other seat. */
  open(lesson: Lesson<T>): OpenLesson<T> {
    const record = this.#keptRecord(lesson);
    let guidance = this.#guide(lesson, record);
    const kept: KeptGame<T> = {
      record,
      save: async (changed) => {
        guidance = this.#guide(lesson, changed);
        this.#keep(lesson, changed.entries, guidance.stepsDone);
        return 'saved';
      },
    };
    const match = new LocalMatch(this.#rules, kept, async ({ view }) => {
      await new Promise((resolve) => setTimeout(resolve, SCRIPT_PAUSE_MS));
      return [lesson.script.order(view)];
    });
    return { match, guidance: () => guidance };
  }

  /** Sets a lesson at the start of a step, as the coach would have reached it. From there it can always be finished. */
  rewind(lesson: Lesson<T>, step: number): void {
    const orders = solveLesson(this.#rules, lesson, progressAfter(this.#rules, lesson, []), step) ?? [];
    this.#keep(
      lesson,
      orders.map((order) => ({ order })),
      step,
    );
  }

  #attempt({ id }: Lesson<T>): Attempt | undefined {
    return useLessons.getState()[this.#prefix + id];
  }

  #keep(lesson: Lesson<T>, entries: readonly Given<T>[], stepsDone: number): void {
    const given = entries.filter(({ order }) => order).map(({ order, joined }) => ({ order, joined }));
    const finished = this.isFinished(lesson) || stepsDone === lesson.steps.length;
    useLessons.setState({ [this.#prefix + lesson.id]: { given, finished } });
  }

  /** Gives the stored orders again for as long as they are accepted, so that progress outlives a change to the lesson. */
  #keptRecord(lesson: Lesson<T>): GameRecord<T> {
    const { scenario, seed, title, script } = lesson;
    const stored = this.#attempt(lesson)?.given;
    const given: readonly (Given<T> | null)[] = Array.isArray(stored) ? stored : [];
    const { state } = progressAfter(this.#rules, lesson, []);
    const entries: Entry<T>[] = [];
    for (const entry of given) {
      const result = entry?.order && this.#rules.act(state, entry.order);
      if (!entry || !result?.ok) break;
      entries.push({ ...entry, events: result.value });
    }
    const scripted = script.onlyPasses ? PASSING : 'script';
    const players = bySide((side) => ({
      name: SIDE_NAMES[side],
      control: side === LEARNER ? 'human' : scripted,
    }));
    return {
      ...startRecord(this.#rules, scenario, seed, { name: title, players, screen: 'shared' }),
      entries,
    };
  }

  #guide(lesson: Lesson<T>, { entries }: GameRecord<T>): Guidance<T> {
    const progress = progressAfter(this.#rules, lesson, entries);
    const orders = solveLesson(this.#rules, lesson, progress);
    const due = this.#rules.status(progress.state).toAct === LEARNER;
    return { stepsDone: progress.step, strayed: orders === null, next: (due && orders?.[0]) || null };
  }
}
