import { ranked } from '../../../../core/best.ts';
import { forRoll, randomAt } from '../../../../core/dice.ts';
import { known } from '../../../../core/known.ts';
import { enemyOf, SIDES, type Side } from '../../../../core/sides.ts';
import { newPiece, type Arrival, type Reserve } from '../pieces.ts';
import { placeHexes } from '../regions.ts';
import { emit, rollAt, type OrderRule, type Resolution } from '../resolution.ts';
import type { Edge, Group, SideSetup } from '../scenario.ts';
import type { GameState } from '../state.ts';
import { beginDeployment } from './deployment.ts';
import { checkForce, choosingGroups, MOST_UNITS, type Force } from './force.ts';

/** Draws are counted back from here for ids, so that they use up no dice, and how many were bought changes no roll. */
const ID_DRAWS = -1000;

/** A side's ids in a shuffled order, so that an id tells nothing of a unit's type or of how many others there are. */
function shuffledIds(seed: number, side: Side): string[] {
  const numbers = Array.from({ length: MOST_UNITS }, (_, n) => n + 10);
  const first = ID_DRAWS * (SIDES.indexOf(side) + 1);
  return ranked(numbers, (number) => randomAt(seed, first - number)).map(
    (number) => `${side.charAt(0)}${number}`,
  );
}

/** 13.10: three rolls for each Helltank that a side is given. */
function rollDepot(resolution: Resolution, side: Side): void {
  const { state } = resolution;
  const { depot: tables } = state.scenario.ruleset;
  const tanks = Array.from({ length: state.scenario.sides[side].depot?.helltanks ?? 0 }, (_, n) => {
    const roll = (die: number): number => rollAt(state, n * 3 + die);
    return {
      rolls: [roll(0), roll(1), roll(2)],
      disabled: forRoll(tables.disabled, roll(0)),
      damage: forRoll(tables.damage, roll(1)),
      allowance: forRoll(tables.allowance, roll(2)),
    };
  });
  if (tanks.length > 0) emit(resolution, { type: 'DepotRolled', side, tanks });
}

/** Cobalt buys first, so that at one screen Rust can go straight on to deploy. */
export function beginPurchase(resolution: Resolution): void {
  for (const side of SIDES) rollDepot(resolution, side);
  emit(resolution, { type: 'PhaseBegan', phase: 'purchase', side: 'cobalt' });
}

/** The Helltanks that a side is given. Their disabled weapons are drawn once their mixes are chosen. */
function depotTanks(
  state: GameState,
  mixes: Force['depot'],
  ids: readonly string[],
): { tanks: Reserve[]; draws: number } {
  const { ruleset, map, sides } = state.scenario;
  const { place = '', radius = 0 } = sides[state.side].depot ?? {};
  const arrival: Arrival = {
    turn: 0,
    early: false,
    edge: null,
    region: 'anywhere',
    near: { hexes: placeHexes(map, place), radius },
  };
  let draws = 0;
  const tanks = state.depot[state.side].map(({ disabled, damage, allowance }, n): Reserve => {
    const piece = newPiece(ruleset, ids[n] ?? '', state.side, 'helltank', mixes?.[n]);
    const broken = ranked(piece.weapons, () => randomAt(state.seed, state.draws + draws++)).slice(
      0,
      disabled,
    );
    const weapons = piece.weapons.map((weapon) => ({ ...weapon, disabled: broken.includes(weapon) }));
    return { ...piece, weapons, damage, wear: { damage, disabled: broken.length, allowance }, arrival };
  });
  return { tanks, draws };
}

function arrivalOf(setup: SideSetup, group: Group, chosen: readonly Edge[] = []): Arrival {
  const { turn, earlyOn, edges, region } = group;
  const edge = turn > 0 ? (chosen[choosingGroups(setup).indexOf(group)] ?? edges[0] ?? null) : null;
  return { turn, early: earlyOn !== null, edge, region, near: null };
}

export const purchase: OrderRule<'purchase'> = {
  phases: ['purchase'],
  check: (state, order) => checkForce(state.scenario, state.side, order),
  resolve(resolution, order) {
    const { state } = resolution;
    const { side, scenario } = state;
    const setup = scenario.sides[side];
    const ids = shuffledIds(state.seed, side);
    const { tanks, draws } = depotTanks(state, order.depot, ids);
    // Ids are dealt group by group, so that what comes later changes nothing about those that are seen first.
    const dealt = ranked([...order.units.keys()], (n) => -(order.units[n]?.group ?? 0));
    const bought = order.units.map(({ type, group = 0, weapons }, n) => ({
      ...newPiece(scenario.ruleset, ids[tanks.length + dealt.indexOf(n)] ?? '', side, type, weapons),
      arrival: arrivalOf(setup, known(setup.groups[group], `group ${group}`), order.edges),
    }));
    emit(resolution, { type: 'ForceBought', side, units: [...tanks, ...bought], draws });
    if (state.bought[enemyOf(side)]) beginDeployment(resolution, SIDES);
    else emit(resolution, { type: 'PhaseBegan', phase: 'purchase', side: enemyOf(side) });
  },
};
