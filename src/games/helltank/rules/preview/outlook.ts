import { best } from '../../../../core/best.ts';
import { refuse, type Refusal } from '../../../../core/result.ts';
import { enemyOf } from '../../../../core/sides.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { cellAt, gridOf } from '../../../../hex/grid.ts';
import { costsTo } from '../../../../hex/search.ts';
import { checkOrder } from '../act.ts';
import { isMine } from '../combat/fire.ts';
import { canReach } from '../combat/odds.ts';
import { mightOpFire } from '../combat/op-fire-chance.ts';
import { isOnMap, specOf, subject, unitsOf } from '../lookup.ts';
import { mpText, stepTicks, ticksLeft } from '../movement/cost.ts';
import { exitMeaning, type ExitMeaning } from '../movement/exit.ts';
import { reachOf, type Destination } from '../movement/reach.ts';
import { placed, typeOf, type Piece, type Reserve, type Unit } from '../pieces.ts';
import { arrivalText, edgesAt } from '../regions.ts';
import type { WeaponKind } from '../ruleset.ts';
import type { Edge } from '../scenario.ts';
import type { KnownState } from '../state.ts';
import { armamentsOf, openingsOf, type Opening } from './chances.ts';

/** The enemies that might OpFire on a unit as it enters a hex. */
export function watchersOf(
  state: KnownState,
  piece: Readonly<Piece>,
  hex: Hex,
  evading: boolean = piece.evading,
): Unit[] {
  const mover = placed({ ...piece, evading }, hex);
  return state.units.filter((unit) => mightOpFire(state, unit, mover));
}

/** A destination, by the least watched of its cheapest paths. */
export interface Leg extends Destination {
  /** It gets there only by evading first. */
  readonly evades: boolean;
  readonly watched: boolean;
}

/** What the active side's unit could do now. */
export interface Outlook {
  readonly legs: ReadonlyMap<Hex, Leg>;
  readonly openings: readonly Opening[];
}

export function outlookOf(state: KnownState, piece: Unit | Reserve): Outlook {
  if (piece.type === null) return { legs: new Map(), openings: [] };
  const enemies = unitsOf(state, enemyOf(piece.side));
  const legs = new Map<Hex, Leg>();
  function addLegs(evades: boolean): void {
    const mover = placed({ ...piece, evading: evades || piece.evading }, '');
    const risks = new Map<Hex, number>();
    function riskAt(hex: Hex): number {
      let risk = risks.get(hex);
      if (risk === undefined) {
        mover.hex = hex;
        risks.set(hex, (risk = enemies.filter((enemy) => mightOpFire(state, enemy, mover)).length));
      }
      return risk;
    }
    for (const { hex, path, mp, ticks } of reachOf(state, piece, mover.evading, riskAt))
      if (!legs.has(hex)) legs.set(hex, { hex, path, mp, ticks, evades, watched: riskAt(hex) > 0 });
  }
  addLegs(false);
  if (!checkOrder(state, { type: 'evade', unit: piece.id })) addLegs(true);
  return { legs, openings: isOnMap(piece) ? openingsOf(state, piece) : [] };
}

/** The position if a unit took a leg and nothing stopped it. */
export function afterLeg(
  state: KnownState,
  piece: Readonly<Piece>,
  leg: Leg,
): { state: KnownState; unit: Unit } {
  const unit = placed(
    { ...piece, ticks: piece.ticks + leg.ticks, evading: piece.evading || leg.evades },
    leg.hex,
  );
  return { unit, state: { ...state, units: [...state.units.filter(({ id }) => id !== unit.id), unit] } };
}

/** Why a hex is out of reach, and the leg that leads nearest to it without evading. */
export function toward(
  state: KnownState,
  piece: Unit | Reserve,
  { legs }: Outlook,
  hex: Hex,
): { refusal: Refusal; leg?: Leg } {
  const { scenario } = state;
  const { mobility } = specOf(state, typeOf(piece));
  const costs = costsTo(gridOf(scenario.map), [cellAt(scenario.map, hex)], (from, link) =>
    stepTicks(scenario, mobility, from, link),
  );
  const costFrom = (from: Hex): number => costs[cellAt(scenario.map, from).index] ?? Infinity;
  const whole = isOnMap(piece) ? costFrom(piece.hex) : Infinity;
  const leg = best(legs.values(), (each) =>
    each.evades || costFrom(each.hex) >= whole ? -Infinity : -costFrom(each.hex),
  );
  const name = subject(state, piece);
  const starts = isOnMap(piece) ? [piece.hex] : [...legs.keys()];
  if (starts.every((start) => costFrom(start) === Infinity))
    return { refusal: refuse('prohibited', '4.1', `${name} has no way into ${hex}.`) };
  if (!isOnMap(piece))
    return {
      leg,
      refusal: refuse(
        'no-mp',
        '13.3',
        `${name} enters ${arrivalText(scenario.map, piece.arrival)}, and cannot get to ${hex} in this turn.`,
      ),
    };
  return {
    leg,
    refusal: refuse(
      'no-mp',
      '4.1',
      `Hex ${hex} is ${mpText(whole)} away, and the unit has ${mpText(ticksLeft(state, piece))} left.`,
    ),
  };
}

/** A way off the map. `leg` is null for a unit that stands on that edge. */
export interface WayOut {
  readonly edge: Edge;
  readonly meaning: ExitMeaning;
  readonly leg: Leg | null;
}

/** The best way off each edge in this execution. An edge that gains nothing is offered only to a unit that stands on it. */
export function waysOut(state: KnownState, piece: Unit | Reserve, { legs }: Outlook): WayOut[] {
  if (!isOnMap(piece) || piece.type === null) return [];
  const { map } = state.scenario;
  const onEdges = [...legs.values()].filter(({ hex }) => edgesAt(map, hex).length > 0);
  const burden = ({ evades, watched, ticks }: Leg): number =>
    Number(evades) * 2e6 + Number(watched) * 1e6 + ticks;
  const ways = new Map<Edge, WayOut>();
  for (const leg of [null, ...onEdges.toSorted((one, other) => burden(one) - burden(other))]) {
    const there = leg ? afterLeg(state, piece, leg) : { state, unit: piece };
    for (const edge of edgesAt(map, there.unit.hex)) {
      const meaning = exitMeaning(state, there.unit, edge);
      if (ways.has(edge) || (leg && (meaning === 'lost' || meaning === 'gone'))) continue;
      if (!checkOrder(there.state, { type: 'exit', unit: piece.id, edge }))
        ways.set(edge, { edge, meaning, leg });
    }
  }
  return [...ways.values()];
}

/** Whether a unit has nothing left to do. A secret that the View does not show might still be of use. */
export function isSpent(state: KnownState, unit: Unit, outlook: Outlook): boolean {
  if (unit.type === null || outlook.legs.size > 0 || outlook.openings.length > 0) return false;
  const secret = !unit.evading && unit.weapons.some(({ kind, disabled }) => kind === null && !disabled);
  return (
    !secret &&
    !armamentsOf(state, unit).some(({ round }) => isMine(round)) &&
    waysOut(state, unit, outlook).length === 0
  );
}

/** The hexes that any of these weapons reaches from where a unit stands. */
export const fieldOfFire = (
  { scenario }: KnownState,
  { type, hex: from }: Unit,
  kinds: readonly WeaponKind[],
): Hex[] =>
  gridOf(scenario.map)
    .cells.map(({ hex }) => hex)
    .filter((hex) => type && kinds.some((kind) => canReach(scenario, type, kind, from, hex)));
