import { randomAt } from '../../../../core/dice.ts';
import { enemyOf } from '../../../../core/sides.ts';
import { actInPlace } from '../../rules/act.ts';
import type { Combatant, EventOf } from '../../rules/events.ts';
import { imagine } from '../../rules/imagine.ts';
import { findComplex, specOf } from '../../rules/lookup.ts';
import type { Order } from '../../rules/orders.ts';
import { byProgram, PROGRAMMED_TYPES, UNIT_TYPES, type Programs } from '../../rules/pieces.ts';
import type { GameState } from '../../rules/state.ts';
import { viewFor, type View } from '../../rules/view.ts';
import { combatTable, expectedDamage } from '../judge/chances.ts';
import { damageLeft, damageWeight, typeWorth, type Outlook } from '../judge/outlook.ts';
import { captureWorth, VICTORY } from '../plan/targets.ts';
import { ordersInStyle } from '../play.ts';
import { STYLES } from '../style.ts';

/** What its own turn, the enemy's reply and its next turn each count for. The last goes unanswered, so it counts half. */
const TURN_WEIGHTS = [1, 0.95, 0.5];

/** What a point of damage to a sound BCPC is worth, in RPs. */
const DAMAGE_WORTH = 4.5;

/** Enemy programs for one of several imagined games. Over them all, each target comes up as often as it is likely. */
function guessPrograms({ theirAims }: Outlook, sample: number, samples: number, seed: number): Programs {
  return byProgram((type) => {
    let left = (randomAt(seed, PROGRAMMED_TYPES.indexOf(type)) + sample / samples) % 1;
    return UNIT_TYPES.find((target) => (left -= theirAims[type][target]) < 0) ?? type;
  });
}

/** What an attack was worth to its side before the die fell. Counting that, and not the roll, takes most luck out. */
function expectation(
  outlook: Outlook,
  state: GameState,
  { column, attackers, target }: EventOf<'Attacked'>,
): number {
  const { ruleset } = state.scenario;
  const chances = combatTable(ruleset).columns[column];
  if (!chances) return 0;
  const unitType = ({ type }: Combatant): (typeof UNIT_TYPES)[number] | undefined =>
    UNIT_TYPES.find((other) => other === type);
  const stakes = attackers.map(unitType).map((type) => (type ? specOf(state, type).cost : 0));
  const risk = chances.AE * Math.min(...stakes);
  const type = unitType(target);
  if (type) return chances.DE * typeWorth(outlook, type) - risk;
  const neutral = target.id === 'neutral' && findComplex(outlook.state, target.id);
  if (neutral) return chances.DE * captureWorth(outlook, neutral) - risk;
  const home = target.id === outlook.home.id ? outlook.home : outlook.enemyHome;
  return expectedDamage(ruleset, chances) * DAMAGE_WORTH * damageWeight(state, home) - risk;
}

function verdict({ side, home, enemyHome }: Outlook, state: GameState): number {
  if (state.outcome)
    return state.outcome.winner === null ? 0 : state.outcome.winner === side ? VICTORY : -VICTORY;
  const isLost = ({ id }: typeof home): number =>
    damageLeft(state, findComplex(state, id) ?? home) <= 0 ? 1 : 0;
  return (isLost(enemyHome) - isLost(home)) * VICTORY;
}

/** Gives some orders in an imagined game, plays on with the real engine, and returns the balance in RPs. */
export function rollOut(
  view: View,
  outlook: Outlook,
  opening: readonly Order[],
  sample: number,
  seed: number,
): number {
  const { side, style } = outlook;
  const programs = { [enemyOf(side)]: guessPrograms(outlook, sample, style.samples, seed) };
  const state = imagine(view, { programs }, seed + sample);
  let [balance, turn] = [0, 0];
  for (let orders = opening; orders.length > 0;) {
    for (const order of orders) {
      const result = actInPlace(state, order);
      if (!result.ok) return -Infinity;
      for (const event of result.value) {
        if (event.type === 'TurnBegan') turn++;
        if (event.type === 'Attacked')
          balance +=
            expectation(outlook, state, event) * (event.side === side ? 1 : -1) * (TURN_WEIGHTS[turn] ?? 0);
      }
    }
    const player = state.side === side ? style : STYLES.normal;
    orders =
      turn < TURN_WEIGHTS.length && !state.outcome
        ? ordersInStyle(viewFor(state, state.side), player, seed)
        : [];
  }
  return balance + verdict(outlook, state) / 2;
}
