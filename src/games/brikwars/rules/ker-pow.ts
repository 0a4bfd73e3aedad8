import { known } from '../../../core/known.ts';
import { signed } from '../../../core/text.ts';
import type { BattleRules } from './battle-rules.ts';

/** In words, which take their numbers from the ruleset if they have any. */
type Effect = string | ((rules: BattleRules) => string);

export interface KerPowLine<Id extends string = string> {
  readonly id: Id;
  /** The total of the die and the margin. Line 1 is for the die's own 1, and the last line takes all above it. */
  readonly roll: number;
  readonly title: string;
  readonly effect: Effect;
}

export interface KerPowTable<Id extends string = string> {
  readonly name: string;
  readonly rule: string;
  /** The faces of the die, to which is added the margin by which the Damage beat the Armor. */
  readonly die: number;
  readonly lines: readonly KerPowLine<Id>[];
}

function table<const Id extends string>(
  name: string,
  rule: string,
  die: number,
  rows: readonly (readonly [roll: number, id: Id, title: string, effect: Effect])[],
): KerPowTable<Id> {
  return { name, rule, die, lines: rows.map(([roll, id, title, effect]) => ({ id, roll, title, effect })) };
}

/** For vehicles, and for a robot's torso. */
// prettier-ignore
export const VEHICLE_KER_POW = table('Vehicle Ker-Pow', '7.3', 20, [
  [1, 'hero', 'A hero is born', 'From now on the driver has one Stupendous Feat each turn.'],
  [3, 'smoke', 'Smoking engine', ({ smoke }) => `The smoke hides it: enemies attack it at ${signed(smoke)} Skill.`],
  [4, 'rant', 'Road rage', 'For one turn it runs straight ahead at full speed.'],
  [5, 'bruise', 'Sore elbow', ({ bruise }) => `The driver is at ${signed(bruise)} Skill.`],
  [6, 'lost', 'Wrong turning', 'It neither moves nor fires for one turn. A flyer circles.'],
  [7, 'defenderLosesWeapon', 'Weapon shaken loose', 'It drops a weapon that its owner picks. An explosive one may go off.'],
  [8, 'attackerTakesWeapon', 'Weapon shot away', 'It drops a weapon that the attacker picks. An explosive one may go off.'],
  [9, 'pitStop', 'Pit stop', ({ treeDistance }) => `For one turn it holds fire, and moves only to reach a tree, ${treeDistance}" off at most. A flyer lands as soon as it can. The driver then spends a turn outside.`],
  [10, 'vendetta', 'Vendetta', 'It must do all it can to destroy whoever fired the shot.'],
  [11, 'steering', 'No steering', 'From now on it runs at full speed in straight lines, and the players take turns to point it.'],
  [12, 'halfSpeed', 'Rear drive gone', 'It moves at half speed.'],
  [13, 'reverse', 'Jammed in reverse', 'It moves only backward, at half speed. A flyer stalls, and must land by its next turn.'],
  [14, 'drink', 'Driven to drink', ({ drink }) => `Take ${drink} off each of its Skill rolls.`],
  [15, 'immobile', 'Running gear gone', 'It cannot move, but all else works. A flyer must land by its next turn.'],
  [16, 'engineOut', 'Engine thrown out', 'It cannot move, but may fire. A flyer must land by its next turn.'],
  [17, 'disarmed', 'Disarmed', 'Every weapon on it is wrecked.'],
  [18, 'crewKilled', 'No survivors', 'Every trooper aboard dies, and the machine is whole. A flyer goes on at full speed.'],
  [19, 'flipped', 'Wheels up', 'The driver dies, and it is useless until righted. An open top flings the rest as many inches as its top speed; a closed one kills them. A flyer dives and explodes.'],
  [20, 'explodes', 'Ker-Pow!', 'It explodes, and the Damage of the explosion is its own Armor.'],
]);

// prettier-ignore
export const LIMB_KER_POW = table('Limb Ker-Pow', 'RV.3.3', 10, [
  [1, 'upgrade', 'Better than new', ({ limbUpgrade }) => `The limb gains a little for good, such as ${signed(limbUpgrade)} to its Skill, Damage or Armor.`],
  [2, 'evil', 'Turned traitor', 'The limb attacks its own robot and any friend nearby. No ordinary roll comes to 2.'],
  [3, 'tingle', 'Pins and needles', ({ limbTurns, limbTingle, tinglingLeg }) => `For ${limbTurns} turns the limb is at ${signed(limbTingle)} Skill, and a leg also costs ${tinglingLeg}" of move.`],
  [4, 'surge', 'Power cut', ({ limbTurns }) => `For ${limbTurns} turns the limb cannot fire, use its tools or walk.`],
  [5, 'flail', 'Flailing', 'The attacker moves the limb for one turn, in which its weapons and tools are dead.'],
  [6, 'locked', 'Seized up', 'The limb is stuck as it is. Its weapons, tools, hand and foot still work.'],
  [7, 'dropsWeapon', 'Cable cut', 'It drops a weapon or tool that its owner picks, unharmed.'],
  [8, 'limp', 'Gone limp', 'The limb hangs dead: no firing, no tools and no walking.'],
  [9, 'fallsOff', 'Snapped off', 'The limb drops off the robot.'],
  [10, 'bursts', 'Blown apart', ({ limbBlast }) => `The limb and all on it are lost, and its joint goes up in a ${limbBlast} explosion.`],
]);

export type VehicleResult = (typeof VEHICLE_KER_POW.lines)[number]['id'];
export type LimbResult = (typeof LIMB_KER_POW.lines)[number]['id'];

/** `margin` is the Damage less the Armor, which is at least 1. */
export function kerPowLine<Id extends string>(
  { lines }: KerPowTable<Id>,
  die: number,
  margin: number,
): KerPowLine<Id> {
  const total = die === 1 ? 1 : die + margin;
  return known(
    lines.findLast((line) => line.roll <= total),
    `Ker-Pow line for ${total}`,
  );
}

export const effectText = ({ effect }: Pick<KerPowLine, 'effect'>, rules: BattleRules): string =>
  typeof effect === 'string' ? effect : effect(rules);

/** For a printed table's first column. */
export const rollLabel = ({ lines }: KerPowTable, line: KerPowLine): string =>
  line.roll === 1 ? 'Natural 1' : line.id === lines.at(-1)?.id ? `${line.roll}+` : String(line.roll);

/** The line that a `KerPow` event names, with its table's rule. */
export function kerPowOf({ limb, result }: { limb?: number; result: string }): KerPowLine & { rule: string } {
  const { lines, rule }: KerPowTable = limb === undefined ? VEHICLE_KER_POW : LIMB_KER_POW;
  return {
    ...known(
      lines.find(({ id }) => id === result),
      `Ker-Pow line ${result}`,
    ),
    rule,
  };
}
