import { fail, ok, type Result } from '../../../core/result.ts';
import { sum } from '../../../core/sum.ts';
import { LIMITS } from './limits.ts';

/** Dice as people write them, such as `2D10 + 4`, `d6` or `5`. Designs and rulesets hold this form. */
export type DiceText = string;

export interface Dice {
  /** The faces of each die, largest first: `2d10+1d6` is `[10, 10, 6]`. A flat number has none. */
  readonly faces: readonly number[];
  readonly plus: number;
}

export const flat = (plus: number): Dice => ({ faces: [], plus });

export const addDice = (...all: readonly Dice[]): Dice => ({
  faces: all.flatMap((dice) => dice.faces).sort((a, b) => b - a),
  plus: sum(all, (dice) => dice.plus),
});

export const timesDice = (dice: Dice, times: number): Dice => addDice(...Array<Dice>(times).fill(dice));

/** Without `count` dice of one kind, or without as many as there are. */
export function withoutDice(dice: Dice, count: number, faces: number): Dice {
  const first = dice.faces.indexOf(faces);
  return { ...dice, faces: dice.faces.filter((die, n) => die !== faces || n >= first + count) };
}

export const meanOf = (dice: Dice): number => dice.plus + sum(dice.faces, (faces) => (faces + 1) / 2);

/** What a roll of all ones comes to. */
export const leastOf = (dice: Dice): number => dice.plus + dice.faces.length;

export const mostOf = (dice: Dice): number => dice.plus + sum(dice.faces, (faces) => faces);

/** The usual form: `2d10+1d6+4`. */
export function printDice({ faces, plus }: Dice): DiceText {
  const terms = [...new Set(faces)].map((kind) => `${faces.filter((die) => die === kind).length}d${kind}`);
  if (terms.length === 0) return String(plus);
  return terms.join('+') + (plus === 0 ? '' : plus > 0 ? `+${plus}` : String(plus));
}

const LONGEST_TEXT = 200;
const TERM = /\s*([+-]?)\s*(?:(\d*)\s*d\s*(\d+)|(\d+))\s*/y;
const HOW = 'Write dice like 2d10+4, d6 or 5.';

const refused = (message: string): Result<never> => fail({ code: 'dice', message });

export function parseDice(text: string): Result<Dice> {
  if (text.length > LONGEST_TEXT) return refused(`Dice take at most ${LONGEST_TEXT} characters to write.`);
  const typed = text.normalize('NFKC').toLowerCase().replace(/[−–—]/g, '-');
  const faces: number[] = [];
  let plus = 0;
  let at = 0;
  do {
    TERM.lastIndex = at;
    const [whole, sign, count, die, number] = TERM.exec(typed) ?? [];
    if (whole === undefined || (at > 0 && !sign)) return refused(HOW);
    at += whole.length;
    if (number !== undefined) {
      plus += (sign === '-' ? -1 : 1) * Number(number);
      continue;
    }
    const [howMany, kind] = [Number(count || 1), Number(die)];
    if (sign === '-') return refused('Dice can only be added. A number can be taken away, as in 1d6-1.');
    if (howMany === 0) return refused(`Roll at least one die. ${HOW}`);
    if (kind < 2 || kind > LIMITS.faces) return refused(`A die has from 2 to ${LIMITS.faces} faces.`);
    if (faces.length + howMany > LIMITS.dice) return refused(`A roll has at most ${LIMITS.dice} dice.`);
    faces.push(...Array<number>(howMany).fill(kind));
  } while (at < typed.length);
  if (Math.abs(plus) > LIMITS.plus) return refused(`The number in a roll is at most ${LIMITS.plus}.`);
  return ok(addDice({ faces, plus }));
}

/** For text that a reader or `parseDice` has passed. It throws on any other. */
export function diceOf(text: DiceText): Dice {
  const parsed = parseDice(text);
  if (!parsed.ok) throw new RangeError(parsed.error.message);
  return parsed.value;
}

/** The chance of every total: `chances[n]` is that of `least + n`. */
export interface Distribution {
  readonly least: number;
  readonly chances: readonly number[];
}

export function distributionOf(dice: Dice): Distribution {
  let chances = [1];
  for (const faces of dice.faces) {
    const next = Array<number>(chances.length + faces - 1).fill(0);
    for (const [total, chance] of chances.entries()) {
      for (let face = 0; face < faces; face++)
        next[total + face] = (next[total + face] ?? 0) + chance / faces;
    }
    chances = next;
  }
  return { least: leastOf(dice), chances };
}
