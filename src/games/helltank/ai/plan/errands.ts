import { best } from '../../../../core/best.ts';
import { enemyOf } from '../../../../core/sides.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { homeEdge } from '../../rules/movement/exit.ts';
import { edgeHexes, OPPOSITE, placeHexes } from '../../rules/regions.ts';
import type { Edge } from '../../rules/scenario.ts';
import { objectiveAt } from '../../rules/score.ts';
import type { Fighter } from '../judge/fighter.ts';
import type { Outlook } from '../judge/outlook.ts';

/** Where a unit is bound, and how much it matters. */
export interface Errand {
  /** To end a sentence with, such as "toward the east edge". */
  readonly words: string;
  /** The ticks from each cell to its goal. */
  readonly field: Float64Array;
  /** What it is worth to end this execution in a cell. Only differences count. */
  value(cell: Cell): number;
  /** The edge that it means to leave by, and the `value` of leaving. */
  readonly exit?: { readonly edge: Edge; readonly value: number };
}

/** A cell with no way to the goal counts as this many turns from it. */
const NO_WAY = 20;

export const turnsOn = (field: Float64Array, { pace }: Fighter, { index }: Cell): number =>
  Math.min(NO_WAY, (field[index] ?? Infinity) / pace);

/** MPs that are left over at the end of a move are lost, so a march takes longer than its ticks say. */
const SLOWNESS = 1.25;

/** A march to an edge that must be over in `turns`. Each turn gained is worth `pull`, and more once time is short. */
function leaving(outlook: Outlook, fighter: Fighter, edge: Edge, turns: number, pull: number): Errand {
  const field = outlook.chart.ticksToEdge(fighter.mobility, edge);
  return {
    words: `toward the ${edge} edge`,
    field,
    value(cell) {
      const needed = turnsOn(field, fighter, cell) * SLOWNESS + 0.7;
      return -needed * pull - Math.max(0, needed + 2 - turns) * fighter.worth * 0.3;
    },
    exit: { edge, value: 0 },
  };
}

/** 13.7 */
function recon(outlook: Outlook, fighter: Fighter): Errand | null {
  const { view, chart, turnsLeft } = outlook;
  const { recon: rules, map } = view.scenario;
  const home = homeEdge(view.scenario, fighter.piece.side);
  if (!rules || !home) return null;
  const pull = rules.points * outlook.style.scouting;
  if (fighter.piece.scouted) return leaving(outlook, fighter, home, turnsLeft, pull);
  const toHome = chart.ticksToEdge(fighter.mobility, home);
  const back = Math.min(
    ...edgeHexes(map, OPPOSITE[home]).map((hex) => turnsOn(toHome, fighter, chart.cell(hex))),
  );
  const turns = turnsLeft - rules.turnsAway - Math.ceil(back * SLOWNESS + 0.7);
  const errand = leaving(outlook, fighter, OPPOSITE[home], turns, pull);
  return !fighter.cell || turnsOn(errand.field, fighter, fighter.cell) <= turns + 1 ? errand : null;
}

/** 13.8: one unit stays in the place, as the game is scored at once if the enemy is gone. The rest need only be near enough. */
function hold(outlook: Outlook, fighter: Fighter, place: string): Errand {
  const field = outlook.chart.ticksTo(fighter.mobility, placeHexes(outlook.view.scenario.map, place));
  const garrisoned = outlook.friends.some(
    (friend) => friend.piece !== fighter.piece && turnsOn(field, friend, friend.cell) === 0,
  );
  return {
    words: `to hold the ${place}`,
    field,
    value(cell) {
      const turns = turnsOn(field, fighter, cell);
      const late = turns > 0 ? Math.max(0, turns * 1.5 + 0.5 - outlook.turnsLeft) : 0;
      return -turns * (garrisoned ? 0.15 : 2) - (garrisoned || turns === 0 ? 0 : 3) - late * 40;
    },
  };
}

/** 13.6: the richest objective for its distance, leaving those that a friend is nearer to. */
function objective(outlook: Outlook, fighter: Fighter): Errand | null {
  const { view, chart, turnsLeft } = outlook;
  const { scenario } = view;
  const { side } = fighter.piece;
  const scores = ({ mobility }: Fighter): boolean => mobility === 'T' || mobility === 'H';
  if (!scores(fighter) || fighter.arms.every(({ area }) => area)) return null;
  const open = Object.keys(scenario.sides[side].objectives)
    .flatMap((place) => placeHexes(scenario.map, place))
    .filter((hex) => !view.taken[side].includes(hex));
  const turnsTo = (unit: Fighter, hex: string): number =>
    unit.cell ? turnsOn(chart.ticksTo(unit.mobility, [hex]), unit, unit.cell) : 0;
  const allies = (side === outlook.side ? outlook.friends : outlook.foes).filter(scores);
  const hex = best(open, (each) => {
    const turns = turnsTo(fighter, each);
    const nearer = allies.filter((ally) => turnsTo(ally, each) < turns).length;
    return turns > turnsLeft + 1
      ? -Infinity
      : objectiveAt(scenario, side, each) / (turns + 2) / (1 + nearer * 0.15);
  });
  if (hex === undefined) return null;
  const field = chart.ticksTo(fighter.mobility, [hex]);
  const denies = view.crossed[side] ? 0 : scenario.sides[enemyOf(side)].canalPoints * 0.02;
  const pull = fighter.worth * outlook.style.drive * outlook.haste + denies + 0.3;
  return {
    words: `toward the ${chart.cell(hex).place}`,
    field,
    value: (cell) =>
      (open.includes(cell.hex) ? objectiveAt(scenario, side, cell.hex) : 0) -
      turnsOn(field, fighter, cell) * pull,
  };
}

/** What the scenario asks of a unit of either side, or null if it is free to fight. */
export function errandOf(outlook: Outlook, fighter: Fighter): Errand | null {
  const { victory, sides } = outlook.view.scenario;
  const { side } = fighter.piece;
  const runs = victory.kind === 'breakthrough' && victory.side === side ? victory : sides[side].escape;
  if (runs && fighter.type === 'helltank')
    return leaving(outlook, fighter, runs.edge, outlook.turnsLeft, fighter.worth * outlook.style.purpose);
  if (victory.kind === 'hold' && victory.side === side) return hold(outlook, fighter, victory.place);
  return recon(outlook, fighter) ?? objective(outlook, fighter);
}

/** The cells that a unit would pass on the cheapest way down a field. */
export function wayDown({ chart }: Outlook, { mobility }: Fighter, start: Cell, field: Float64Array): Cell[] {
  const steps = chart.steps(mobility);
  const left = ({ index }: Cell): number => field[index] ?? Infinity;
  const next = (cell: Cell): Cell | undefined =>
    cell.links.find(
      ({ to }, n) =>
        left(to) < left(cell) && left(to) + (steps[cell.index * 6 + n] ?? Infinity) <= left(cell),
    )?.to;
  const way: Cell[] = [];
  for (let cell = next(start); cell; cell = next(cell)) way.push(cell);
  return way;
}
