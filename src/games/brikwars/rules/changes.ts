import { known } from '../../../core/known.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { EventOf } from './events.ts';
import { findStructure, getModel } from './lookup.ts';
import { pieceOf } from './roster.ts';
import type { KnownState, Model, Structure } from './state.ts';

/** A robot that has just been set up may turn at once, whatever its Class. */
const LONG_RUN = 999;

const FRESH_TURN = { moved: false, trail: [], used: [], busy: false, obeying: [] } as const;

export function change(state: KnownState, id: string, changes: (model: Model) => Partial<Model>): void {
  const model = getModel(state, id);
  state.models = state.models.with(state.models.indexOf(model), { ...model, ...changes(model) });
}

export function changeStructure(
  state: KnownState,
  id: string,
  changes: (old: Structure) => Partial<Structure>,
): void {
  const old = known(findStructure(state, id), `structure ${id}`);
  state.structures = state.structures
    .map((structure) => (structure === old ? { ...old, ...changes(old) } : structure))
    .filter(({ rooms, walls }) => rooms.length + walls.length > 0);
}

function unlock(state: KnownState, id: string): void {
  for (const foe of getModel(state, id).foes)
    change(state, foe, ({ foes }) => ({ foes: foes.filter((each) => each !== id) }));
}

/** Its riders go with it, and so does a bomb that is stuck to any of them. */
export function relocate(state: KnownState, id: string, hex: Hex, more: Partial<Model>): void {
  unlock(state, id);
  change(state, id, () => ({ hex, foes: [], ...more }));
  for (const rider of state.models) if (rider.aboard === id) relocate(state, rider.id, hex, {});
  if (state.bombs.length > 0)
    state.bombs = state.bombs.map((bomb) => (bomb.on === id ? { ...bomb, hex } : bomb));
}

export function beginTurn(state: KnownState, { side }: EventOf<'PhaseBegan'>): void {
  const hasPlayed = state.phase === 'combat';
  state.models = state.models.map((model) => {
    const passing = hasPlayed && model.side === state.side && model.damage.length > 0;
    if (model.side !== side && !passing && model.attackers === 0 && !model.featUsed) return model;
    return {
      ...model,
      attackers: 0,
      featUsed: false,
      damage: passing ? model.damage.filter(({ until = Infinity }) => until > state.turn) : model.damage,
      ...(model.side === side && { ...FRESH_TURN, lastRun: model.trail.length }),
    };
  });
}

/** A prepared position gives only the length of each last move. Its own hex stands for each hex of that, until its next turn. */
export function keepRuns(state: KnownState, { side, phase }: EventOf<'PhaseBegan'>): void {
  for (const { id, hex, lastRun, side: own } of state.models)
    if (lastRun > 0 && (own !== side || phase !== 'move'))
      change(state, id, () => ({ trail: Array<Hex>(Math.min(lastRun, LONG_RUN)).fill(hex) }));
}

export function deploy(
  state: KnownState,
  { model: id, hex, facing, aboard, run = 0, hits = 0 }: EventOf<'Deployed'>,
): void {
  if (aboard !== undefined) getModel(state, aboard);
  if (!state.reserves.includes(id)) {
    relocate(state, id, hex, { facing, home: hex, aboard: aboard ?? null });
    return;
  }
  const model: Model = {
    id,
    side: pieceOf(state, id).side,
    hex,
    facing,
    home: hex,
    aboard: aboard ?? null,
    prone: false,
    damage: [],
    hits,
    lost: [],
    brokenShields: [],
    foes: [],
    lastRun: run,
    straight: LONG_RUN,
    instruction: null,
    programs: null,
    ...FRESH_TURN,
    attackers: 0,
    featUsed: false,
  };
  state.reserves = state.reserves.filter((each) => each !== id);
  state.models = [...state.models, model];
}

export function build(state: KnownState, { model: id, rooms, walls, height }: EventOf<'Built'>): void {
  const { design, name, side } = pieceOf(state, id);
  const rating = known(design.kind === 'building' ? design.rating : undefined, `building ${id}`);
  const others = state.structures.filter((structure) => structure.id !== id);
  state.structures = [...others, { id, name, side, rating, rooms, walls, height, open: false }];
}

export function destroy(state: KnownState, { model: id, hex }: EventOf<'Destroyed'>): void {
  const { side } = getModel(state, id);
  unlock(state, id);
  state.models = state.models.filter((model) => model.id !== id);
  state.losses = [...state.losses, { id, side, hex, turn: state.turn }];
  state.bombs = state.bombs.map((bomb) => (bomb.on === id ? { ...bomb, on: null } : bomb));
  if (findStructure(state, id)) changeStructure(state, id, () => ({ open: true }));
}
