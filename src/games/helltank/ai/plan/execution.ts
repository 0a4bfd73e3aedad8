import { ranked } from '../../../../core/best.ts';
import { randomAt } from '../../../../core/dice.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { isWoodsOrTown } from '../../../../hex/sight.ts';
import { isOnMap } from '../../rules/lookup.ts';
import { terrainTicks, ticksLeft } from '../../rules/movement/cost.ts';
import { checkMayEvade } from '../../rules/movement/evade.ts';
import { arrivalHexes, edgesAt } from '../../rules/regions.ts';
import type { Edge } from '../../rules/scenario.ts';
import { Exposure, type Stance } from '../judge/exposure.ts';
import type { Fighter } from '../judge/fighter.ts';
import { attends, type Outlook } from '../judge/outlook.ts';
import { routesFrom, startAt, type Route } from '../judge/routes.ts';
import { errandOf, type Errand } from './errands.ts';
import { hunt } from './hunt.ts';
import { Gunner, type Volley } from './volley.ts';

/** The rest of one unit's execution. */
export interface Plan {
  readonly value: number;
  readonly stance: Stance;
  /** Its first leg: to where it fires, if it does. */
  readonly route: Route;
  readonly volley: Volley | null;
  /** Where it ends up, and the edge by which it leaves from there. */
  readonly end: Cell;
  readonly exit: Edge | null;
}

/** Weighs what one unit might do: the shots that it takes, the fire that it draws, and the ground that it gains. */
export class Planner {
  readonly exposure: Exposure;
  readonly errand: Errand | null;
  private readonly gunner: Gunner;
  private readonly grounds: Float32Array;

  constructor(
    private readonly outlook: Outlook,
    readonly fighter: Fighter,
  ) {
    this.exposure = new Exposure(outlook, fighter);
    this.errand = errandOf(outlook, fighter) ?? hunt(outlook, fighter);
    this.gunner = new Gunner(outlook, fighter);
    this.grounds = new Float32Array(outlook.chart.cells.length).fill(NaN);
  }

  /** Null for a unit that is off the map and cannot enter. `withdrawals` is as in `Style`. */
  best(withdrawals: number): Plan | null {
    const { view, style } = this.outlook;
    const { piece } = this.fighter;
    if (piece.evading) return this.evading();
    const plan = this.standing(withdrawals);
    const maySprint = style.sprints && view.executing === null && !checkMayEvade(view, piece);
    const sprint = maySprint ? this.evading() : null;
    return sprint && sprint.value > (plan?.value ?? -Infinity) + 0.05 ? sprint : plan;
  }

  evading(): Plan | null {
    return this.bestEnd(this.routes(true), 'evading', null, null);
  }

  /** The best that it can do without evading; with no `withdrawals` given, without firing either. */
  standing(withdrawals?: number): Plan | null {
    const { outlook, fighter } = this;
    const routes = this.routes(false);
    let chosen = this.bestEnd(routes, fighter.piece.fired ? 'fired' : 'ready', null, null);
    if (withdrawals === undefined || fighter.arms.every(({ ready }) => ready === 0)) return chosen;
    if (!attends(outlook, fighter, 'fire')) return chosen;
    const attacks: Plan[] = [];
    for (const route of routes) {
      const volley = this.gunner.volley(route.cell);
      const attack = volley && this.bestEnd([route], 'fired', route, volley);
      if (attack) attacks.push(attack);
    }
    const limit = ticksLeft(outlook.view, fighter.piece, false);
    const promise = ({ route, volley }: Plan): number =>
      (volley?.value ?? 0) * (1 - route.risk) -
      (route.risk + (0.1 * route.ticks) / fighter.pace) * fighter.worth;
    for (const { route, volley } of withdrawals > 0 ? ranked(attacks, promise).slice(0, withdrawals) : []) {
      const start = startAt(route.cell, route.ticks, route.risk);
      const onward = routesFrom(outlook.chart, fighter.mobility, [start], limit, (cell) =>
        this.risk(cell, false),
      );
      const attack = this.bestEnd(onward, 'fired', route, volley);
      if (attack) attacks.push(attack);
    }
    for (const attack of attacks) if (attack.value > (chosen?.value ?? -Infinity)) chosen = attack;
    return chosen;
  }

  private risk(cell: Cell, evading: boolean): number {
    const { wariness } = this.outlook.style;
    return wariness > 0 ? Math.min(1, this.exposure.entering(cell, evading) * wariness) : 0;
  }

  private routes(evading: boolean): Route[] {
    const { view, chart } = this.outlook;
    const { piece, mobility } = this.fighter;
    const limit = ticksLeft(view, piece, evading);
    const starts = isOnMap(piece)
      ? [startAt(chart.cell(piece.hex))]
      : arrivalHexes(view.scenario.map, piece.arrival)
          .map((hex) => chart.cell(hex))
          .map((cell) => startAt(cell, terrainTicks(view.scenario, mobility, cell), this.risk(cell, evading)))
          .filter(({ ticks }) => ticks <= limit);
    return routesFrom(chart, mobility, starts, limit, (cell) => this.risk(cell, evading));
  }

  /** What a cell is worth before any enemy fires: for its errand, for cover, and for not sharing a shell with a friend. */
  private ground(cell: Cell): number {
    if (Number.isNaN(this.grounds[cell.index])) {
      const { friends, style, salt, view } = this.outlook;
      const { piece, worth, mobility } = this.fighter;
      const shares = friends.some((friend) => friend.cell === cell && friend.piece !== piece);
      // A minefield attacks friends in its hex too.
      const mined = view.mines.some(({ round, hex }) => round === 'emf' && hex === cell.hex);
      const cover = isWoodsOrTown(cell) && mobility !== 'A' ? (piece.faceDown ? 0.04 : 0.01) : 0;
      this.grounds[cell.index] =
        (this.errand?.value(cell) ?? 0) +
        Math.min(worth, 10) * (cover - (shares || mined ? 0.08 : 0)) +
        randomAt(salt, cell.index) * style.noise;
    }
    return this.grounds[cell.index] ?? 0;
  }

  /** The best of some routes to stop at. With a `volley`, they go on from `leg`. */
  private bestEnd(
    routes: readonly Route[],
    stance: Stance,
    leg: Route | null,
    volley: Volley | null,
  ): Plan | null {
    const { view } = this.outlook;
    const { piece, worth, mobility } = this.fighter;
    const way = this.errand?.exit;
    const limit = way ? ticksLeft(view, piece, stance === 'evading') : 0;
    const gain = volley && leg ? volley.value * (1 - leg.risk) : 0;
    // Its aims shift a little as it moves, and it should not wander to and fro after them.
    const qualm = piece.ticks > 0 && !piece.fired && !volley ? 0.25 : 0;
    // A unit that is lost on the way gains no ground.
    const home = this.fighter.cell ? this.ground(this.fighter.cell) : Infinity;
    let plan: Plan | null = null;
    for (const route of routes) {
      const { cell, ticks, risk } = route;
      const leaves =
        way !== undefined &&
        this.errand?.field[cell.index] === 0 &&
        ticks + terrainTicks(view.scenario, mobility, cell) <= limit &&
        edgesAt(view.scenario.map, cell.hex).includes(way.edge);
      const ground = leaves ? way.value + 2 : this.ground(cell);
      // Of two equal plans it takes the shorter, which is also the less likely to meet a mine.
      const ceiling =
        gain +
        ground -
        risk * (worth + Math.max(0, ground - home)) -
        ticks * 1e-4 -
        (route.before ? qualm : 0);
      if (plan && ceiling <= plan.value) continue;
      const value =
        ceiling - (leaves ? 0 : (1 - risk) * this.exposure.danger(cell, stance, volley?.alive) * worth);
      if (!plan || value > plan.value)
        plan = { value, stance, route: leg ?? route, volley, end: cell, exit: leaves ? way.edge : null };
    }
    return plan;
  }
}
