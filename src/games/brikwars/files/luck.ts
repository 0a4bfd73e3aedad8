import { DIE_FACES, ROLLS } from '../../../core/dice.ts';
import { enemyOf, type Side } from '../../../core/sides.ts';
import { addRoll, noRolls, type RollTotals } from '../../../match/report.ts';
import { parseDice, type Dice } from '../rules/dice.ts';
import type { EventOf, Roll, SeenEvent } from '../rules/events.ts';
import { kerPowLine, VEHICLE_KER_POW, type VehicleResult } from '../rules/ker-pow.ts';
import { findModel } from '../rules/lookup.ts';
import { hitChance, pierceChance } from '../rules/odds.ts';
import type { KnownState } from '../rules/state.ts';

export type RollKind = 'hit' | 'harm' | 'wreck';

export interface Luck extends Readonly<Record<RollKind, RollTotals>> {
  /** How often each face came up on its six-sided dice of Skill and Damage. */
  readonly faces: number[];
}

export const noLuck = (): Luck => ({
  faces: ROLLS.map(() => 0),
  hit: noRolls(),
  harm: noRolls(),
  wreck: noRolls(),
});

/** A giant's blow can have more dice than anyone may type, and is then left out of the count. */
function diceIn(roll: Roll | undefined): Dice | undefined {
  const dice = roll && parseDice(roll.formula);
  return dice?.ok ? dice.value : undefined;
}

function addFaces({ faces }: Luck, roll: Roll, dice: Dice): void {
  for (const [n, face] of roll.faces.entries())
    if (dice.faces[n] === DIE_FACES && face <= DIE_FACES) faces[face - 1] = (faces[face - 1] ?? 0) + 1;
}

/** A roll that a Stupendous Feat replaced was a miss like any other. */
function countAttack(luck: Luck, { first, roll, handicap, usage, modifier, hit }: EventOf<'Attacked'>): void {
  const skill = diceIn(roll);
  if (!roll || !skill) return;
  const chance = hitChance({ skill, usage, modifier, handicap: diceIn(handicap) });
  for (const each of first?.[0] ? [first[0], roll] : [roll]) {
    addFaces(luck, each, skill);
    addRoll(luck.hit, Number(hit && each === roll), chance);
  }
}

function countDamage(luck: Luck, event: EventOf<'DamageRolled'>): void {
  const [damage, armor] = [diceIn(event.damage), diceIn(event.armor)];
  if (!damage || !armor) return;
  addFaces(luck, event.damage, damage);
  addRoll(luck.harm, Number(event.harmed), pierceChance(damage, armor));
}

const WRECKS: readonly VehicleResult[] = ['crewKilled', 'flipped', 'explodes'];
const isWreck = (result: string): boolean => WRECKS.some((each) => each === result);

function countKerPow(luck: Luck, { result, margin }: EventOf<'KerPow'>): void {
  const { die } = VEHICLE_KER_POW;
  const results = Array.from(
    { length: die },
    (_, n) => kerPowLine(VEHICLE_KER_POW, n + 1, Math.max(1, margin)).id,
  );
  addRoll(luck.wreck, Number(isWreck(result)), results.filter(isWreck).length / die);
}

/** `before` is the table as the order began. Damage to a model counts for its enemy, whatever caused it. */
export function countRolls(luck: Readonly<Record<Side, Luck>>, before: KnownState, event: SeenEvent): void {
  if (event.type !== 'Attacked' && event.type !== 'DamageRolled' && event.type !== 'KerPow') return;
  const side = findModel(before, event.type === 'DamageRolled' ? event.target : event.model)?.side;
  if (!side) return;
  if (event.type === 'Attacked') countAttack(luck[side], event);
  else if (event.type === 'DamageRolled') countDamage(luck[enemyOf(side)], event);
  else if (event.limb === undefined) countKerPow(luck[enemyOf(side)], event);
}
