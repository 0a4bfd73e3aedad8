import { sum } from '../../../../core/sum.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { retreatHex } from '../../rules/combat/losses.ts';
import { strengthOf } from '../../rules/combat/odds.ts';
import { flies, isInside, unitsOf } from '../../rules/lookup.ts';
import { isComplex, type Complex, type Unit } from '../../rules/pieces.ts';
import { scrapyardsOf } from '../../rules/scrapyards.ts';
import type { Chances } from '../judge/chances.ts';
import {
  damageLeft,
  damageWeight,
  isFighter,
  scrapyardWorth,
  worthOf,
  type Outlook,
} from '../judge/outlook.ts';
import { cellOf } from '../travel.ts';

/** Something to attack, with what each result against it is worth in RPs. */
export interface Target {
  readonly piece: Unit | Complex;
  readonly defence: number;
  readonly DE: number;
  readonly DR: number;
}

export const resultWorth = (target: Target, { DE, DR }: Chances): number => DE * target.DE + DR * target.DR;

/** The worth of destroying the enemy BCPC, beside which no BOPPER matters. */
export const VICTORY = 80;

/** The worth of holding the Neutral complex, beyond its points and contents. */
const SECOND_FACTORY = 6;

/** The share of its worth that holding it for a single turn brings. */
const BRIEF_HOLD = 0.1;

/** A fighter this near our BCPC is about to attack it. */
const DOORSTEP = 2;

/** Driving a unit back is worth this share of destroying it. */
const PUSH = 0.04;

/** Driving a unit out of a scrapyard denies this share of what destroying it there would. */
const EVICTION = 0.6;

function unitTarget(outlook: Outlook, piece: Unit, ourHexes: ReadonlySet<Hex>): Target {
  const { state, home, style } = outlook;
  const isMenace = isFighter(state, piece) && distance(piece.hex, home.hex) <= DOORSTEP;
  const DE = worthOf(outlook, piece) * (isMenace ? style.doorstep * damageWeight(state, home) : 1);
  const defence = strengthOf(state, piece).value;
  if (flies(state, piece.type)) return { piece, defence, DE, DR: 0 };
  const threat =
    state.phase === 'attack' && cellOf(state, piece).links.find(({ to }) => ourHexes.has(to.hex));
  const isCornered = threat && retreatHex(state, piece, threat.to.hex) === null;
  // A unit that is driven out of a scrapyard misses its pay, though it may walk back in.
  const pay = scrapyardsOf(state.scenario).hexes.includes(piece.hex)
    ? scrapyardWorth(outlook) / outlook.theirs.filter(({ hex }) => hex === piece.hex).length
    : 0;
  return { piece, defence, DE: DE + pay, DR: isCornered ? DE + pay : DE * PUSH + pay * EVICTION };
}

/** Taking it from the enemy counts twice, for us and against them; but for little if they can take it straight back. */
export function captureWorth({ state, turnsLeft, neutralRisk }: Outlook, neutral: Complex): number {
  const prize = state.scenario.ruleset.score.neutral + neutral.rp + (turnsLeft > 2 ? SECOND_FACTORY : 0);
  return prize * (neutral.side ? 2 : 1) * Math.max(BRIEF_HOLD, (1 - neutralRisk) ** 2);
}

function complexTarget(outlook: Outlook, piece: Complex): Target {
  const { state, style, theirs, turnsLeft } = outlook;
  const { combat, score } = state.scenario.ruleset;
  const defence = strengthOf(state, piece).value;
  if (piece.grade === 'neutral') {
    const garrison = sum(theirs, (unit) => (unit.hex === piece.hex ? worthOf(outlook, unit) : 0));
    return { piece, defence, DE: captureWorth(outlook, piece) + garrison, DR: 0 };
  }
  const left = damageLeft(state, piece);
  const worth = (damage: number): number =>
    left <= 0
      ? 0
      : damage * (turnsLeft > 0 ? style.damageWorth * damageWeight(state, piece) : score.damage) +
        (damage >= left ? VICTORY : 0);
  return { piece, defence, DE: worth(combat.damage.DE), DR: worth(combat.damage.DR) };
}

export function unitTargets(outlook: Outlook): Target[] {
  const { state, side, theirs } = outlook;
  const ourHexes = new Set(unitsOf(state, side).map(({ hex }) => hex));
  return theirs.filter((unit) => !isInside(state, unit)).map((unit) => unitTarget(outlook, unit, ourHexes));
}

export const allTargets = (outlook: Outlook): Target[] => [
  ...unitTargets(outlook),
  ...outlook.state.complexes
    .filter((complex) => complex.side !== outlook.side)
    .map((complex) => complexTarget(outlook, complex)),
];

/** Whether a unit's program lets it attack a piece. */
export const mayHunt = ({ ourAims }: Outlook, unit: Unit, piece: Unit | Complex): boolean =>
  isComplex(piece) || ourAims[unit.type][piece.type] === 1;
