import type { Hex } from '../../../../hex/coords.ts';
import { LEARNER, type LessonTask } from '../../../../match/lesson.ts';
import { opFireShots } from '../../rules/combat/op-fire.ts';
import type { HelltankTypes } from '../../rules/contract.ts';
import { findUnit } from '../../rules/lookup.ts';
import { reachable } from '../../rules/movement/reach.ts';
import { activeSide } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';

type Task = LessonTask<HelltankTypes>;

/** Cobalt has had its say, so that the next step's text does not run ahead of the board. */
const isSettled = (view: View): boolean => (activeSide(view) ?? LEARNER) === LEARNER;

const isAt = (view: View, unit: string, hex: Hex): boolean => findUnit(view, unit)?.hex === hex;

const isDestroyed = (view: View, unit: string): boolean => view.losses.some(({ id }) => id === unit);

export const moveTo = (unit: string, hex: Hex): Task => ({
  order(view) {
    const path = reachable(view, unit).find((destination) => destination.hex === hex)?.path;
    return path ? { type: 'move', unit, path } : null;
  },
  done: (view) => isAt(view, unit, hex) && isSettled(view),
});

export const destroy = (target: string, unit: string, weapon = 1): Task => ({
  order: () => ({ type: 'fire', unit, weapon, target }),
  done: (view) => isDestroyed(view, target),
});

export const finish = (unit: string): Task => ({
  order: () => ({ type: 'done', unit }),
  done: (view) => (view.turn > 1 || findUnit(view, unit)?.executed === true) && isSettled(view),
});

export const evade = (unit: string): Task => ({
  order: () => ({ type: 'dodge', units: [unit] }),
  done: (view) => findUnit(view, unit)?.evading === true && isSettled(view),
});

export const waitFor = (mover: string, hex: Hex): Task => ({
  order: () => ({ type: 'opFire', shots: [] }),
  done: (view) => isAt(view, mover, hex),
});

export const ambush = (mover: string): Task => ({
  order: (view) => ({ type: 'opFire', shots: opFireShots(view) }),
  done: (view) => isDestroyed(view, mover),
});

export const laySleeper = (unit: string, weapon: number, hex: Hex): Task => ({
  order: () => ({ type: 'fire', unit, weapon, hex, round: 'sleeper' }),
  done: (view) => view.mines.some((mine) => mine.hex === hex),
});
