import { allowed, isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import { enemyOf, type Side } from '../../../../core/sides.ts';
import { listOf } from '../../../../core/text.ts';
import { cellAt } from '../../../../hex/grid.ts';
import { executorOnMap } from '../execution.ts';
import { getUnit, nameOf, specOf, subject } from '../lookup.ts';
import { typeOf, unitRef, type Arrival, type Unit } from '../pieces.ts';
import { edgesAt, OPPOSITE } from '../regions.ts';
import { beginExecution, emit, turnUp, type OrderRule } from '../resolution.ts';
import type { Edge, Scenario } from '../scenario.ts';
import type { KnownState } from '../state.ts';
import { mpText, terrainTicks, ticksLeft } from './cost.ts';

/** 13.4: the edge that a unit would leave by, or why it cannot. */
function edgeFor(state: KnownState, unit: Unit, named: Edge | undefined): { edge: Edge } | Refusal {
  const { scenario } = state;
  const edges = edgesAt(scenario.map, unit.hex).filter((edge) => edge === (named ?? edge));
  const [edge, other] = edges;
  if (!edge)
    return refuse(
      'not-on-edge',
      '13.4',
      `${subject(state, unit)} is not on ${named ? `the ${named}` : 'an'} edge of the map.`,
    );
  if (other)
    return refuse(
      'corner',
      '13.4',
      `Hex ${unit.hex} is a corner. Say whether it leaves by the ${listOf(edges, 'or')} edge.`,
    );
  const cell = cellAt(scenario.map, unit.hex);
  const cost = terrainTicks(scenario, specOf(state, typeOf(unit)).mobility, cell);
  if (cost === Infinity)
    return refuse(
      'prohibited',
      '13.4',
      `${subject(state, unit)} cannot leave the map through ${cell.terrain}.`,
    );
  const left = ticksLeft(state, unit);
  if (cost <= left) return { edge };
  return refuse(
    'no-mp',
    '13.4',
    `Leaving the map here costs ${mpText(cost)}, and ${nameOf(scenario.ruleset, unit)} has ${mpText(left)} left.`,
  );
}

/** The edge by which a side enters on a recon, and must leave again. */
export const homeEdge = ({ sides }: Scenario, side: Side): Edge | undefined =>
  sides[side].groups.find(({ edges }) => edges.length > 0)?.edges[0];

/** 13.7: when and where a unit that leaves here may come back, if it may. */
function wayBack({ scenario, turn }: KnownState, unit: Unit, edge: Edge): Arrival | null {
  const { recon } = scenario;
  if (!recon || unit.scouted || OPPOSITE[edge] !== homeEdge(scenario, unit.side)) return null;
  return {
    turn: turn + recon.turnsAway + 1,
    early: false,
    edge,
    region: 'anywhere',
    near: { hexes: [unit.hex], radius: recon.within },
  };
}

/** `outward` and `home` are the two halves of a recon, and `escape` is what the scenario asks of a Helltank. */
export type ExitMeaning = 'lost' | 'outward' | 'home' | 'escape' | 'gone';

/** What would come of leaving by an edge. */
export function exitMeaning(state: KnownState, unit: Unit, edge: Edge): ExitMeaning {
  const { scenario } = state;
  const { sides, victory } = scenario;
  if (sides[enemyOf(unit.side)].heldEdges.includes(edge)) return 'lost';
  if (wayBack(state, unit, edge)) return 'outward';
  if (unit.scouted && edge === homeEdge(scenario, unit.side)) return 'home';
  const goal =
    victory.kind === 'breakthrough' && victory.side === unit.side ? victory : sides[unit.side].escape;
  return unit.type === 'helltank' && edge === goal?.edge ? 'escape' : 'gone';
}

export const exit: OrderRule<'exit'> = {
  phases: ['execute'],
  check(state, order) {
    const unit = executorOnMap(state, order.unit);
    const way = isRefusal(unit) ? unit : edgeFor(state, unit, order.edge);
    return isRefusal(way) ? way : null;
  },
  resolve(resolution, order) {
    const { state } = resolution;
    const unit = getUnit(state, order.unit);
    const { id, side, hex } = unit;
    const { edge } = allowed(edgeFor(state, unit, order.edge));
    beginExecution(resolution, unit);
    const meaning = exitMeaning(state, unit, edge);
    if (meaning === 'lost') {
      turnUp(resolution, unit);
      return emit(resolution, {
        type: 'Destroyed',
        loss: { id, side, type: typeOf(unit), cause: 'exit' },
        hex,
      });
    }
    // The enemy must be able to count what a Helltank scores by leaving.
    if (unit.type === 'helltank') turnUp(resolution, unit);
    const recon = meaning === 'home';
    emit(resolution, {
      type: 'Exited',
      unit: unitRef(unit),
      hex,
      edge,
      recon,
      back: wayBack(state, unit, edge),
    });
  },
};
