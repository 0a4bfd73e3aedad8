import { directionTo, distance, type Hex } from '../../../../hex/coords.ts';
import { sightLine } from '../../../../hex/sight.ts';
import { diceOf, leastOf, mostOf, printDice, withoutDice, type Dice } from '../dice.ts';
import { fieldOf } from '../field.ts';
import { battleRules, findModel } from '../lookup.ts';
import { isAirborne } from '../movement/gaits.ts';
import { emit, type Resolution } from '../resolution.ts';
import { pieceOf } from '../roster.ts';
import type { KnownState } from '../state.ts';
import { hurt } from './harm.ts';
import { knockBack } from './knock-back.ts';
import { armorOf, hexesOf, isStanding, modelOf, wholeOf, type Target } from './targets.ts';

export interface Blast {
  readonly hex: Hex;
  readonly damage: Dice;
  /** One in the air touches only what is in the air, and one on the ground only what is on the ground. */
  readonly inAir: boolean;
  readonly by: string | null;
  /** What the weapon hit, and from where. */
  readonly direct?: { readonly target: Target; readonly armor: Dice; readonly from: Hex };
}

const BLAST_DIE = 10;

/** 4.3: the farthest that an explosion harms, which is where its last d10 is lost. */
export function blastReach(state: KnownState, { faces }: Dice): number {
  const { blast, blastStep } = battleRules(state);
  return Math.max(blast, faces.filter((die) => die === BLAST_DIE).length * blastStep);
}

/** An explosion's Damage so many hexes from its centre, or null beyond its reach. */
export function blastAt(state: KnownState, damage: Dice, away: number): Dice | null {
  const { blast, blastStep } = battleRules(state);
  if (away <= blast) return damage;
  if (away > blastReach(state, damage)) return null;
  const left = withoutDice(damage, Math.ceil(away / blastStep), BLAST_DIE);
  return mostOf(left) > 0 ? left : null;
}

/** Only masonry that is still standing stops a blast. */
function isSheltered(state: KnownState, from: Hex, to: Hex): boolean {
  if (distance(from, to) <= 1 || state.structures.length === 0) return false;
  const { map, structures, grid } = fieldOf(state);
  const isMasonry = (hex: Hex): boolean => structures[grid.byHex.get(hex)?.index ?? -1] !== undefined;
  const { through, along } = sightLine(map, from, to);
  return through.some(isMasonry) || along.some((pair) => pair.length === 2 && pair.every(isMasonry));
}

/** All that a blast may touch, nearest first, so that a wall falls before those behind it are reached. */
export function caughtIn(state: KnownState, { hex, damage, inAir }: Omit<Blast, 'by'>): Target[] {
  const reach = blastReach(state, damage);
  const masonry = (inAir ? [] : state.structures).flatMap((structure) =>
    hexesOf(structure)
      .filter((each) => distance(hex, each) <= reach)
      .map((each) => ({ target: structure.id, hex: each })),
  );
  const models = state.models.filter(
    (model) =>
      distance(hex, model.hex) <= reach &&
      model.aboard === null &&
      pieceOf(state, model.id).stats.kind !== 'building' &&
      isAirborne(state, model) === inAir,
  );
  return [...masonry, ...models.map(wholeOf)].sort(
    (one, other) => distance(hex, one.hex) - distance(hex, other.hex),
  );
}

function burst(resolution: Resolution, blast: Blast): void {
  const { state } = resolution;
  const { hex, inAir, by, direct } = blast;
  const isDirect = (each: Target): boolean => each.target === direct?.target.target && each.hex === hex;
  const caught = [
    ...(direct ? [direct.target] : []),
    ...caughtIn(state, blast).filter((each) => !isDirect(each)),
  ];
  const reach = blastReach(state, blast.damage);
  emit(resolution, { type: 'Exploded', hex, damage: printDice(blast.damage), reach, inAir });
  const shaken: [Target, Dice][] = [];
  for (const target of caught) {
    const damage = blastAt(state, blast.damage, distance(hex, target.hex));
    if (!damage || !isStanding(state, target) || isSheltered(state, hex, target.hex)) continue;
    const model = modelOf(state, target);
    const armor = target === direct?.target ? direct.armor : armorOf(state, target, hex);
    if (target === direct?.target || mostOf(damage) > leastOf(armor))
      hurt(resolution, target, { damage, armor, cause: 'blast', by });
    if (model) shaken.push([target, damage]);
  }
  // The farthest go first, and leave room for the rest.
  for (const [target, damage] of shaken.reverse()) {
    const model = findModel(state, target.target);
    if (!model) continue;
    const from = model.hex === hex ? direct?.from : hex;
    knockBack(resolution, model, damage, from && from !== model.hex ? directionTo(from, model.hex) : null);
  }
}

/** Each explosion runs its course before those that it sets off. */
export function settle(resolution: Resolution): void {
  for (let blast = resolution.blasts.shift(); blast; blast = resolution.blasts.shift())
    burst(resolution, blast);
}

export function explode(resolution: Resolution, blast: Blast): void {
  resolution.blasts.push(blast);
  settle(resolution);
}

/** 3.1: the time bombs of the side whose turn is beginning. */
export function fireTimeBombs(resolution: Resolution): void {
  const { state } = resolution;
  const due = (): (typeof state.bombs)[number] | undefined =>
    state.bombs.find(({ side, turn }) => side === state.side && turn <= state.turn);
  for (let bomb = due(); bomb; bomb = due()) {
    const { by, weapon, hex, on } = bomb;
    const bearer = on === null ? undefined : findModel(state, findModel(state, on)?.aboard ?? on);
    emit(resolution, { type: 'BombWentOff', model: by, weapon });
    const inAir = bearer !== undefined && isAirborne(state, bearer);
    explode(resolution, { hex, damage: diceOf(bomb.damage), inAir, by });
  }
}
