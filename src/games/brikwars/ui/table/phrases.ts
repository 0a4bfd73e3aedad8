import { best } from '../../../../core/best.ts';
import { concessionText, enemyOf, SIDE_NAMES } from '../../../../core/sides.ts';
import { count, isolated, listOf } from '../../../../core/text.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { centreOf } from '../../../../hex/layout.ts';
import { sentenceOf } from '../../content/program-words.ts';
import { programsOf } from '../../rules/crew.ts';
import { fieldOf, groundAt, structureAt } from '../../rules/field.ts';
import { enemiesOf, modelAt, nameOf, ridersOf } from '../../rules/lookup.ts';
import { isAirborne } from '../../rules/movement/gaits.ts';
import { isConfused } from '../../rules/movement/readiness.ts';
import type { Aim } from '../../rules/orders.ts';
import { pieceOf, rosterOf } from '../../rules/roster.ts';
import type { KnownState, Model, Obedience, Outcome, Phase } from '../../rules/state.ts';
import { canEverAct } from '../../rules/victory.ts';
import { troubleOf } from './troubles.ts';

/** By the index of `DIRECTIONS`. */
export const FACING_NAMES = ['east', 'south-east', 'south-west', 'west', 'north-west', 'north-east'] as const;

export const PHASE_NAMES: Readonly<Record<Phase, string>> = {
  choose: 'Choice',
  deploy: 'Deployment',
  swap: 'Swap',
  move: 'Move',
  combat: 'Combat',
  over: 'Game over',
};

/** Only what is certain, or impossible, is 100% or 0%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  return chance < 1 - 1e-9 && chance >= 0.995 ? '>99%' : `${Math.round(chance * 100)}%`;
}

/** The first few, so that a note stays short. */
export const fewOf = (names: readonly string[]): string =>
  listOf(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names);

/** Names need no more than this. */
export type Setting = Pick<KnownState, 'scenario'>;

/** A name, with its side's where both armies have one of that name. */
export function fullName(setting: Setting, id: string): string {
  const { pieces } = rosterOf(setting.scenario);
  const piece = pieces.get(id);
  const hasTwin =
    piece &&
    [...pieces.values()].some(
      (other) => other.side !== piece.side && other.design.name === piece.design.name,
    );
  if (!piece) return `the ${nameOf(setting, id)}`;
  return hasTwin ? `${SIDE_NAMES[piece.side]} ${nameOf(setting, id)}` : nameOf(setting, id);
}

export const weaponName = (setting: Setting, id: string, weapon: number): string =>
  isolated(pieceOf(setting, id).arms[weapon]?.name ?? 'weapon');

export function limbName(setting: Setting, id: string, limb: number): string {
  const { stats } = pieceOf(setting, id);
  return isolated((stats.kind === 'robot' && stats.limbs[limb]?.name) || 'limb');
}

export function partName(setting: Setting, { target, part, index = 0 }: Aim): string | undefined {
  if (part === 'limb') return limbName(setting, target, index);
  return part === 'weapon' ? weaponName(setting, target, index) : part;
}

/** "Harvestman", or "Harvestman’s Leg 2" */
export const aimName = (setting: Setting, aim: Aim): string =>
  `${fullName(setting, aim.target)}${aim.part ? `’s ${partName(setting, aim)}` : ''}`;

/** "2412, woods, level 1" */
export function groundText(state: KnownState, hex: Hex): string {
  const cell = fieldOf(state).grid.byHex.get(hex);
  if (!cell) return hex;
  const structure = structureAt(state, hex);
  const ground = structure ? nameOf(state, structure.id) : groundAt(state, hex);
  return [
    hex,
    ground !== 'clear' && ground,
    cell.onRoad && 'road',
    cell.elevation > 0 && `level ${cell.elevation}`,
  ]
    .filter(Boolean)
    .join(', ');
}

const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

/** "the nearest enemy is 20″ to the north", since it may well be off the screen. */
export function nearestEnemyText(state: KnownState, { side, hex }: Model): string {
  const enemy = best(
    enemiesOf(state, side).filter((each) => canEverAct(state, each)),
    (each) => -distance(hex, each.hex),
  );
  if (!enemy) return 'no enemy is left';
  const [from, to] = [centreOf(hex), centreOf(enemy.hex)];
  const point = Math.round((Math.atan2(to.y - from.y, to.x - from.x) / (2 * Math.PI)) * COMPASS.length);
  return `the nearest enemy is ${distance(hex, enemy.hex)}″ to the ${COMPASS.at(point)}`;
}

/** What a Brain did, or would do, in one phase. */
export function obedienceText(state: KnownState, model: Model, { brain, line, action }: Obedience): string {
  if (!action) return 'No line holds, so it does nothing.';
  const written = line === null ? undefined : programsOf(state, model)[brain]?.[line];
  return `${line === null ? 'As it was told' : `Line ${line + 1}`}: ${sentenceOf(written ?? { when: [], action })}`;
}

/** What a model is doing, and what is wrong with it, in a few words each. */
export function statusOf(state: KnownState, model: Model): string[] {
  const isUp = model.side === state.side;
  const riders = ridersOf(state, model.id).length;
  return [
    model.aboard !== null && `aboard ${nameOf(state, model.aboard)}`,
    riders > 0 && count(riders, 'rider'),
    isAirborne(state, model) && 'in the air',
    model.prone && 'down',
    model.foes.length > 0 && 'in close combat',
    state.bombs.some(({ on }) => on === model.id) && 'a time bomb is stuck to it',
    isConfused(state, model) && 'no CB: moves every other turn',
    ...new Set(model.damage.map((damage) => troubleOf(state, model, damage).title.toLowerCase())),
    isUp && state.phase === 'move' && model.moved && 'has moved',
    isUp && state.phase === 'combat' && (model.busy || model.used.length > 0) && 'has attacked',
  ].filter((words) => words !== false);
}

/** A hex and everything in it. */
export function hexText(state: KnownState, hex: Hex): string {
  const model = modelAt(state, hex);
  if (!model) return groundText(state, hex);
  const { kind } = pieceOf(state, model.id).stats;
  const facing = kind === 'robot' || kind === 'vehicle' ? [`facing ${FACING_NAMES[model.facing]}`] : [];
  const last = model.obeying.at(-1);
  const about = [
    `${SIDE_NAMES[model.side]} ${nameOf(state, model.id)}`,
    ...facing,
    ...statusOf(state, model),
  ];
  return `${groundText(state, hex)}: ${about.join(', ')}${last ? `. ${obedienceText(state, model, last).slice(0, -1)}` : ''}`;
}

export function outcomeText({ winner, reason, points }: Outcome): string {
  if (!winner)
    return reason === 'time'
      ? `A draw: each side has ${count(points.rust, 'point')} left.`
      : 'A draw: neither side has a model that can act.';
  const loser = enemyOf(winner);
  if (reason === 'conceded') return concessionText(loser);
  return reason === 'time'
    ? `Time is up. ${SIDE_NAMES[winner]} wins, with ${count(points[winner], 'point')} left to ${points[loser]}.`
    : `${SIDE_NAMES[winner]} wins: ${SIDE_NAMES[loser]} has no model left that can act.`;
}
