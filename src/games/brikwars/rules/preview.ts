import { fail, isRefusal, ok, type Checked, type Refusal } from '../../../core/result.ts';
import { distance, type Hex } from '../../../hex/coords.ts';
import type { SightLine } from '../../../hex/sight.ts';
import { brainsIn, lineFor } from './brains/obey.ts';
import { attackOf, oddsOf, type Attack } from './combat/aim.ts';
import { arcOf, bears, rangeOf, weaponsOf } from './combat/arms.ts';
import { planFight, planFire, planSquad, type Assault } from './combat/attack-orders.ts';
import { planBomb } from './combat/bombing.ts';
import { gangPenalty, replyOf } from './combat/close.ts';
import { shotOf } from './combat/fire.ts';
import { isTargetAloft, modelOf, sees } from './combat/targets.ts';
import { crewSkill } from './crew.ts';
import type { ProgramPhase } from './design/program.ts';
import { flat } from './dice.ts';
import { fieldOf, lineOfSight } from './field.ts';
import { enemiesOf, findModel, getModel, modelAt } from './lookup.ts';
import { isAirborne } from './movement/gaits.ts';
import type { ShotOdds } from './odds.ts';
import type { OrderOf } from './orders.ts';
import { pieceOf } from './roster.ts';
import type { KnownState, Obedience } from './state.ts';

export type AttackOrder = OrderOf<'fire' | 'fight' | 'fireSquad' | 'bomb'>;

export interface AttackOdds extends Attack, ShotOdds {}

export interface Forecast {
  /** In the order in which they are rolled. Each has the odds that it would have if it came first. */
  readonly attacks: readonly AttackOdds[];
  /** The blows with which a defender would answer, if it lives. */
  readonly counters: readonly AttackOdds[];
  /** The chance that at least one of the attacks harms the target, were each to find it as it is now. */
  readonly harm: number;
}

const withOdds = (attack: Attack): AttackOdds => ({ ...attack, ...oddsOf(attack) });

function forecastOf(
  state: KnownState,
  assaults: readonly Assault[],
  bombs: readonly Attack[] = [],
): Forecast {
  const [attacks, counters]: [Attack[], Attack[]] = [[...bombs], []];
  let brawlers = 0;
  for (const { type, model, target, weapons, skill } of assaults) {
    if (type === 'fire') {
      attacks.push(...weapons.map((weapon) => shotOf(state, model, weapon, target, skill)));
      continue;
    }
    const { gangUp, mostGang } = state.scenario.ruleset.battle;
    const defender = modelOf(state, target);
    if (defender && defender.attackers + brawlers >= mostGang) continue;
    const outnumbered = gangPenalty(state, target) + (defender ? gangUp * brawlers++ : 0);
    for (const [nth, weapon] of weapons.entries()) {
      attacks.push(attackOf(state, model, weapon, target, skill, 'blow', outnumbered));
      const counter = replyOf(state, target.target, model.id, 'counter', nth, outnumbered);
      if (counter) counters.push(counter);
    }
  }
  const odds = attacks.map(withOdds);
  const harm = 1 - odds.reduce((spared, each) => spared * (1 - each.harm), 1);
  return { attacks: odds, counters: counters.map(withOdds), harm };
}

function planOf(state: KnownState, order: Exclude<AttackOrder, { type: 'bomb' }>): Assault[] | Refusal {
  if (order.type === 'fireSquad') return planSquad(state, order);
  const assault = order.type === 'fire' ? planFire(state, order) : planFight(state, order);
  return isRefusal(assault) ? assault : [assault];
}

/** The exact odds of an order to attack, or why it cannot be given. It does not ask which phase it is. */
export function forecast(state: KnownState, order: AttackOrder): Checked<Forecast> {
  if (order.type === 'bomb') {
    const attack = planBomb(state, order);
    return isRefusal(attack) ? fail(attack) : ok(forecastOf(state, [], [attack]));
  }
  const plan = planOf(state, order);
  return isRefusal(plan) ? fail(plan) : ok(forecastOf(state, plan));
}

/** The table as it would be with a model in another hex, and its side to act: for "what could I hit from there?" */
export function supposing(state: KnownState, id: string, hex?: Hex, facing?: number): KnownState {
  const model = getModel(state, id);
  const fresh =
    model.side === state.side ? {} : { used: [], busy: false, moved: false, lastRun: model.trail.length };
  const elsewhere = hex === undefined || hex === model.hex ? {} : { hex, foes: [], aboard: null };
  const moved = { ...model, ...fresh, ...elsewhere, facing: facing ?? model.facing };
  return { ...state, side: model.side, models: state.models.map((each) => (each === model ? moved : each)) };
}

/** Every order with which a model could attack a whole target now: enemies first, and then the scenery. */
export function attacksOf(state: KnownState, id: string): OrderOf<'fire' | 'fight'>[] {
  const model = findModel(state, id);
  if (!model) return [];
  const targets = new Set([...enemiesOf(state, model.side), ...state.structures].map((each) => each.id));
  return [...targets].flatMap((target) =>
    (['fire', 'fight'] as const)
      .map((type) => ({ type, model: id, target }))
      .filter((order) => !isRefusal(planOf(state, order))),
  );
}

export interface Arc {
  readonly weapon: number;
  /** An index into `DIRECTIONS`, on which its 60° are centred. */
  readonly direction: number | 'all';
  readonly range: number;
}

/** One for each weapon that it can fire or throw. */
export function arcsOf(state: KnownState, id: string, facing?: number): Arc[] {
  const model = getModel(state, id);
  const skill = crewSkill(state, model) ?? pieceOf(state, id).stats.skill ?? flat(0);
  return weaponsOf(state, model)
    .map((arm) => ({ weapon: arm.weapon, direction: arcOf(model, arm, facing), range: rangeOf(arm, skill) }))
    .filter(({ range }) => range > 0);
}

/** The hexes on the ground that some weapon of a model reaches, covers and sees. */
export function fieldOfFire(state: KnownState, id: string): Hex[] {
  const model = getModel(state, id);
  const { arms } = pieceOf(state, id);
  const arcs = arcsOf(state, id);
  const covers = (hex: Hex): boolean =>
    arcs.some(
      ({ weapon, range }) =>
        arms[weapon] && distance(model.hex, hex) <= range && bears(model, arms[weapon], hex),
    );
  return fieldOf(state)
    .grid.cells.map(({ hex }) => hex)
    .filter((hex) => hex !== model.hex && covers(hex) && sees(state, model, hex));
}

/** The line from a model to a hex, with what blocks it. Nothing does if either end is in the air. */
export function lineFrom(state: KnownState, id: string, hex: Hex): SightLine {
  const model = getModel(state, id);
  const line = lineOfSight(state, model.hex, hex, id);
  const there = modelAt(state, hex);
  const isOver =
    isAirborne(state, getModel(state, model.aboard ?? id)) ||
    (there && isTargetAloft(state, { target: there.id }));
  return isOver ? { ...line, clear: true, blockedBy: [] } : line;
}

/** What each of a model's Brains would obey in a phase, if its turn came now. */
export function linesNow(state: KnownState, id: string, phase: ProgramPhase): Obedience[] {
  const model = getModel(state, id);
  return brainsIn(state, model, phase).map((brain) => lineFor(state, model, brain, phase));
}
