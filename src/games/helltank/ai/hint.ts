import { DIE_FACES } from '../../../core/dice.ts';
import type { Hint } from '../../../core/game.ts';
import { capital, count, listOf } from '../../../core/text.ts';
import { isWoodsOrTown } from '../../../hex/sight.ts';
import { dodgers } from '../rules/combat/fire.ts';
import { oddsOf, rowOf } from '../rules/combat/odds.ts';
import { moverOf, opFireShots } from '../rules/combat/op-fire.ts';
import type { HelltankTypes } from '../rules/contract.ts';
import { getUnit, nameOf } from '../rules/lookup.ts';
import { typeOf, type Unit } from '../rules/pieces.ts';
import { activeSide, isSetup, type Firer } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { ROUND_NAMES } from '../rules/wording.ts';
import { outlookOf, type Outlook } from './judge/outlook.ts';

import { chooseExecution, type Execution } from './plan/choose-execution.ts';
import type { Plan } from './plan/execution.ts';
import { chooseDodge, chooseOpFire } from './plan/replies.ts';
import type { Shot } from './plan/volley.ts';
import { ownView } from './players.ts';
import { setupOrders, suggestedForces } from './setup.ts';
import { STYLES } from './style.ts';

export type HelltankHint = Hint<HelltankTypes>;

const names = ({ scenario }: View, units: readonly Unit[]): string =>
  listOf([...new Set(units.map((unit) => nameOf(scenario.ruleset, unit)))]);

function setupHint(view: View, seed: number): HelltankHint {
  const forces = view.phase === 'purchase' ? suggestedForces(view) : [];
  const force = forces[seed % forces.length];
  if (force) return { orders: [force.order], reason: `Buy “${force.name}”. ${force.description}`, hexes: [] };
  const orders = setupOrders(view, seed);
  const hexes = orders.flatMap((order) =>
    order.type === 'deploy' || order.type === 'layMine' ? [order.hex] : [],
  );
  const deploying =
    hexes.length > 0
      ? 'Set up under cover, beside the way that the enemy must come.'
      : 'All is placed, so end the deployment.';
  return {
    orders,
    reason: view.phase === 'deploy' ? deploying : 'This scenario allows little choice of force.',
    hexes,
  };
}

function opFireHint(outlook: Outlook): HelltankHint {
  const { view } = outlook;
  const order = chooseOpFire(outlook);
  const mover = moverOf(view);
  const firers = order.shots.map(({ unit }) => getUnit(view, unit));
  const passing =
    opFireShots(view).length > 0
      ? 'the shot is worth less than staying ready'
      : 'no unit of yours has a shot';
  const reason =
    firers.length > 0
      ? `Fire with ${names(view, firers)}: ${names(view, [mover])} cannot start to evade in mid-move.`
      : `Let ${names(view, [mover])} pass: ${passing}.`;
  return { orders: [order], reason, hexes: [mover.hex, ...firers.map(({ hex }) => hex)] };
}

function dodgeHint(outlook: Outlook, firer: Firer): HelltankHint {
  const { view } = outlook;
  const order = chooseDodge(outlook, firer);
  const units = order.units.length > 0 ? order.units.map((id) => getUnit(view, id)) : dodgers(view);
  const hitsOn = (evading: boolean): number =>
    Math.max(
      ...units.map(
        (unit) => oddsOf(view.scenario, firer, { type: typeOf(unit), hex: unit.hex, evading }).hitsOn,
      ),
    );
  const standing =
    hitsOn(true) < hitsOn(false)
      ? 'keeping a shot is worth more than the better odds'
      : 'evading would not change the odds';
  const reason =
    order.units.length > 0
      ? `Evade with ${names(view, units)}: the chance of a hit falls from ${hitsOn(false)} in ${DIE_FACES} to ${hitsOn(true)} in ${DIE_FACES}.`
      : `Stand with ${names(view, units)}: ${standing}.`;
  return { orders: [order], reason, hexes: units.map(({ hex }) => hex) };
}

function shotWords(
  { view }: Outlook,
  { planner }: Execution,
  plan: Plan,
  { arm, foe, round, cell }: Shot,
): string {
  if (!foe) return `lay a ${ROUND_NAMES[round ?? 'emf']} in ${cell.hex}, on the enemy’s likely way`;
  const { piece, type } = planner.fighter;
  const firer = { side: piece.side, type, hex: plan.route.cell.hex, row: rowOf(arm.kind, round) };
  const { hitsOn } = oddsOf(view.scenario, firer, {
    type: foe.type,
    hex: cell.hex,
    evading: foe.piece.evading,
  });
  const odds = foe.piece.faceDown
    ? 'which turns it face up'
    : `with ${count(hitsOn, 'chance')} in ${DIE_FACES} as it stands`;
  const after = plan.exit
    ? ', then leave the map'
    : plan.end === plan.route.cell
      ? ''
      : `, then move on to ${plan.end.hex}`;
  return `fire ${round === 'quake' ? 'a Quake ' : ''}at ${nameOf(view.scenario.ruleset, foe.piece)}, ${odds}${after}`;
}

function planWords(outlook: Outlook, execution: Execution, plan: Plan): string {
  const { fighter, errand, exposure } = execution.planner;
  const { cell: here, piece } = fighter;
  const { cell } = plan.route;
  const evades = plan.stance === 'evading' && !piece.evading;
  const go = `${evades ? 'evade' : here ? 'move' : 'enter and move'} to ${cell.hex}`;
  if (plan.volley)
    return `${cell === here ? '' : `${go} and `}${shotWords(outlook, execution, plan, plan.volley.first)}`;
  if (plan.exit)
    return `${cell === here ? '' : `${go} and `}leave by the ${plan.exit} edge, as the scenario asks`;
  if (cell === here) {
    if (evades) return 'evade where it is, to be harder to hit';
    const watches = plan.stance === 'ready' && fighter.arms.some(({ opFires }) => opFires);
    return watches
      ? 'stay where it is, ready to fire on whatever moves'
      : 'stay where it is, since no move gains anything';
  }
  if (errand && (!here || errand.value(cell) > errand.value(here))) return `${go}, ${errand.words}`;
  if (here && exposure.danger(cell, plan.stance) < exposure.danger(here, plan.stance))
    return `${go}, where it is less exposed`;
  return `${go}, ${isWoodsOrTown(cell) ? 'for the cover' : 'to spread out'}`;
}

function executionHint(outlook: Outlook): HelltankHint {
  const execution = chooseExecution(outlook);
  const { planner, plan, orders } = execution;
  const name = capital(nameOf(outlook.view.scenario.ruleset, planner.fighter.piece));
  const cells = [planner.fighter.cell, plan?.route.cell, plan?.volley?.first.cell];
  return {
    orders,
    reason: plan
      ? `${name} should ${planWords(outlook, execution, plan)}.`
      : `${name} cannot enter, so it waits.`,
    hexes: [...new Set(cells.flatMap((cell) => cell?.hex ?? []))],
  };
}

/** What `hard` would do next for the side that must decide, and why. */
export function hintFor(view: View, seed = 0): HelltankHint {
  const side = activeSide(view);
  if (!side) return { orders: [], reason: 'The game is over.', hexes: [] };
  const own = ownView(view, side);
  if (isSetup(own.phase)) return setupHint(own, seed);
  const outlook = outlookOf(own, side, STYLES.hard, 0);
  if (!own.pause) return executionHint(outlook);
  return own.pause.kind === 'opFire' ? opFireHint(outlook) : dodgeHint(outlook, own.pause.firer);
}
