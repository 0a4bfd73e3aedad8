import { listOf } from '../../../../core/text.ts';
import { ownCopy } from '../../../../store/editor/content.ts';
import { paintTerrain } from '../../../../store/editor/map-edits.ts';
import { newGame } from '../../rules/new-game.ts';
import { pieceOf, rosterOf, type Roster } from '../../rules/roster.ts';
import type { PlacedModel, Position, Scenario } from '../../rules/scenario.ts';
import type { KnownState, Model } from '../../rules/state.ts';

const LAYING_ORDER = { vehicle: 0, robot: 0, building: 1, trooper: 2 };

/** A building leaves room for the machines that are down already, and a trooper needs its carrier or its room to be there. */
export function inLayingOrder({ pieces }: Roster, models: readonly PlacedModel[]): PlacedModel[] {
  const rank = ({ id }: PlacedModel): number => LAYING_ORDER[pieces.get(id)?.stats.kind ?? 'trooper'];
  return models.toSorted((one, other) => rank(one) - rank(other));
}

/** It leaves out whatever a file need not say. */
function placed(state: KnownState, model: Model): PlacedModel {
  const { id, hex, facing, prone, damage, hits, lost } = model;
  const { kind } = pieceOf(state, id).stats;
  const isYetToMove = model.side === state.side && state.phase === 'move' && !model.moved;
  const run = isYetToMove ? model.lastRun : model.trail.length;
  return {
    id,
    hex,
    ...((kind === 'robot' || kind === 'vehicle') && { facing }),
    ...(prone && { prone }),
    ...(run > 0 && { run }),
    ...(damage.length > 0 && { damage }),
    ...(hits > 0 && { hits }),
    ...(lost.length > 0 && { lost }),
  };
}

function positionOf(state: KnownState): Position {
  const { turn, side, phase, first, scenario } = state;
  const models = state.models.map((model) => placed(state, model));
  return {
    turn,
    side,
    phase: phase === 'combat' ? phase : 'move',
    first,
    models: inLayingOrder(rosterOf(scenario), models),
  };
}

/** The start of play after a sensible set-up for both sides. The scenario must have no error. */
export const readyPosition = (scenario: Scenario, seed: number): Position =>
  positionOf(newGame({ ...scenario, position: null, automatic: true }, seed));

/** What has been breached becomes the map's own ruins. */
function tableAt({ scenario: { map, scenery }, rubble }: KnownState): Pick<Scenario, 'map' | 'scenery'> {
  if (rubble.length === 0) return { map, scenery };
  return {
    map: ownCopy(paintTerrain(map, rubble, 'town'), `${map.name} (breached)`),
    scenery: scenery
      .map((each) => ({ ...each, hexes: each.hexes.filter((hex) => !rubble.includes(hex)) }))
      .filter(({ hexes }) => hexes.length > 0),
  };
}

/** What the moment has, and a position cannot hold. */
function leftBehind(state: KnownState): string[] {
  const { models, bombs, structures, side, phase } = state;
  const any = (holds: (model: Model) => boolean): boolean => models.some(holds);
  const hasActed = (model: Model): boolean =>
    phase === 'move' ? model.moved : model.busy || model.used.length > 0;
  return [
    any((model) => model.side === side && hasActed(model)) && 'which models have acted in this phase',
    any(({ foes }) => foes.length > 0) && 'close combats',
    any(({ brokenShields }) => brokenShields.length > 0) && 'broken shields',
    any(({ instruction }) => instruction !== null) && 'verbal instructions',
    any((model) => model.programs !== null || model.side !== pieceOf(state, model.id).side) &&
      'the work of RoboHack Tools',
    bombs.length > 0 && 'time bombs',
    structures.some((each) => each.side !== null && each.open) && 'breaches in an army’s buildings',
  ].filter((each) => each !== false);
}

export function scenarioAt(state: KnownState): { scenario: Scenario; note: string | null } {
  const { scenario, turn, north, outcome } = state;
  if (turn === 0)
    return {
      scenario: ownCopy(scenario, `${scenario.name} (copy)`),
      note: 'No turn had been played, so this scenario starts with set-up.',
    };
  const lost = leftBehind(state);
  const notes = [
    outcome && 'This game was over, so it may need more models or a later last turn.',
    lost.length > 0 && `A position does not keep ${listOf(lost, 'or')}.`,
  ];
  return {
    scenario: ownCopy(
      { ...scenario, ...tableAt(state), north, position: positionOf(state) },
      `${scenario.name}, turn ${turn}`,
    ),
    note: notes.filter(Boolean).join(' ') || null,
  };
}
