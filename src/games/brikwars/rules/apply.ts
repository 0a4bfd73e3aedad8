import { known } from '../../../core/known.ts';
import type { Hex } from '../../../hex/coords.ts';
import { lineBetween } from '../../../hex/line.ts';
import { programsOf } from './crew.ts';
import { diceIn, type EventOf, type GameEvent } from './events.ts';
import { findStructure, getModel } from './lookup.ts';
import { pieceOf } from './roster.ts';
import type { GameState, KnownState, Model, Structure } from './state.ts';

/** A robot that has just been set up may turn at once, whatever its Class. */
const LONG_RUN = 999;

const FRESH_TURN = { moved: false, trail: [], used: [], busy: false, obeying: [] } as const;

function change(state: KnownState, id: string, changes: (model: Model) => Partial<Model>): void {
  const model = getModel(state, id);
  state.models = state.models.with(state.models.indexOf(model), { ...model, ...changes(model) });
}

function changeStructure(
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
function relocate(state: KnownState, id: string, hex: Hex, more: Partial<Model>): void {
  unlock(state, id);
  change(state, id, () => ({ hex, foes: [], ...more }));
  for (const rider of state.models) if (rider.aboard === id) relocate(state, rider.id, hex, {});
  if (state.bombs.length > 0)
    state.bombs = state.bombs.map((bomb) => (bomb.on === id ? { ...bomb, hex } : bomb));
}

function beginTurn(state: KnownState, { side }: EventOf<'PhaseBegan'>): void {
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

function deploy(state: KnownState, { model: id, hex, facing, aboard, run = 0 }: EventOf<'Deployed'>): void {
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
    hits: 0,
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

function build(state: KnownState, { model: id, rooms, walls, height }: EventOf<'Built'>): void {
  const { design, name, side } = pieceOf(state, id);
  const rating = known(design.kind === 'building' ? design.rating : undefined, `building ${id}`);
  const others = state.structures.filter((structure) => structure.id !== id);
  state.structures = [...others, { id, name, side, rating, rooms, walls, height, open: false }];
}

function destroy(state: KnownState, { model: id, hex }: EventOf<'Destroyed'>): void {
  const { side } = getModel(state, id);
  unlock(state, id);
  state.models = state.models.filter((model) => model.id !== id);
  state.losses = [...state.losses, { id, side, hex, turn: state.turn }];
  state.bombs = state.bombs.map((bomb) => (bomb.on === id ? { ...bomb, on: null } : bomb));
  if (findStructure(state, id)) changeStructure(state, id, () => ({ open: true }));
}

const adding = <T>(items: readonly T[], item: T): readonly T[] =>
  items.includes(item) ? items : [...items, item];

/** What an event does to the facts that everyone knows. A preview may use it on its own copy of a View. */
export function applyKnown(state: KnownState, event: GameEvent): void {
  switch (event.type) {
    case 'InitiativeRolled':
      state.initiative = event.winner;
      return;
    case 'SidesChosen':
      state.first = event.first;
      state.north = event.north;
      return;
    case 'PhaseBegan':
      // A prepared position keeps the last moves that it gives.
      if (event.phase === 'move' && state.turn > 0) beginTurn(state, event);
      state.turn = event.turn;
      state.side = event.side;
      state.phase = event.phase;
      return;
    case 'Deployed':
      return deploy(state, event);
    case 'Built':
      return build(state, event);
    case 'LeftOut':
      state.reserves = state.reserves.filter((id) => !event.models.includes(id));
      return;
    case 'Moved': {
      const { model, path, facing, straight } = event;
      const end = path.at(-1);
      const trail = end && event.jump ? lineBetween(event.from, end).slice(1) : path;
      const more = { facing, straight, moved: true, trail };
      return end ? relocate(state, model, end, more) : change(state, model, () => more);
    }
    case 'StoodUp':
    case 'FellOver':
      return change(state, event.model, () => ({ prone: event.type === 'FellOver' }));
    case 'Boarded':
      return relocate(state, event.model, getModel(state, event.carrier).hex, { aboard: event.carrier });
    case 'GotOut':
      change(state, event.carrier, () => ({ moved: true }));
      return change(state, event.model, () => ({ aboard: null }));
    case 'Displaced':
      return relocate(state, event.model, event.hex, { aboard: null });
    case 'TurnedOver':
      for (const id of event.by) change(state, id, () => ({ moved: true }));
      return change(state, event.model, ({ damage }) => ({
        damage: damage.filter(({ kind }) => kind !== 'flipped'),
      }));
    case 'Attacked':
      return change(state, event.model, ({ side, used, featUsed }) => ({
        used: side === state.side ? adding(used, event.weapon) : used,
        featUsed: featUsed || event.first !== undefined,
      }));
    case 'Engaged': {
      const { model, target, locked } = event;
      change(state, model, ({ foes }) => ({ busy: true, foes: locked ? adding(foes, target) : foes }));
      if (findStructure(state, target)) return;
      return change(state, target, ({ foes, attackers }) => ({
        attackers: attackers + 1,
        foes: locked ? adding(foes, model) : foes,
      }));
    }
    case 'KerPow':
      return change(state, event.model, ({ hits }) => ({ hits: hits + 1 }));
    case 'Tested':
      return change(state, event.model, ({ featUsed }) => ({
        featUsed: featUsed || event.first !== undefined,
      }));
    case 'Damaged':
      return change(state, event.model, ({ damage }) => ({ damage: [...damage, event.damage] }));
    case 'WeaponLost':
      return change(state, event.model, ({ lost }) => ({ lost: adding(lost, event.weapon) }));
    case 'ShieldBroke':
      return change(state, event.model, (model) => ({
        brokenShields: adding(model.brokenShields, event.shield),
      }));
    case 'BombSet': {
      const { model: by, weapon, turn, damage, on = null, hex } = event;
      state.bombs = [...state.bombs, { by, weapon, side: getModel(state, by).side, turn, damage, on, hex }];
      return;
    }
    case 'BombWentOff':
      state.bombs = state.bombs.filter(({ by, weapon }) => by !== event.model || weapon !== event.weapon);
      return;
    case 'DoorOpened':
      return changeStructure(state, event.structure, () => ({ open: true }));
    case 'Breached':
      state.rubble = [...state.rubble, event.hex];
      return changeStructure(state, event.structure, ({ rooms, walls, open }) => ({
        rooms: rooms.filter((hex) => hex !== event.hex),
        walls: walls.filter((hex) => hex !== event.hex),
        open: open || rooms.includes(event.hex),
      }));
    case 'Destroyed':
      return destroy(state, event);
    case 'Obeyed': {
      const { brain, phase, line = null, action = null } = event;
      return change(state, event.model, ({ obeying }) => ({
        obeying: [...obeying, { brain, phase, line, action }],
      }));
    }
    case 'Instructed':
      return change(state, event.model, () => ({ instruction: event.action ?? null }));
    case 'Hacked':
      change(state, event.by, () => ({ moved: true, busy: true }));
      return change(state, event.model, (model) => ({
        programs: programsOf(state, model).with(event.brain, event.program),
      }));
    case 'WonOver':
      if (findStructure(state, event.model))
        changeStructure(state, event.model, () => ({ side: event.side }));
      change(state, event.by, () => ({ moved: true, busy: true }));
      return change(state, event.model, () => ({
        side: event.side,
        instruction: null,
        moved: true,
        busy: true,
      }));
    case 'GameEnded':
      state.phase = 'over';
      state.outcome = { winner: event.winner ?? null, reason: event.reason, points: event.points };
      return;
    case 'Collided':
    case 'DamageRolled':
    case 'KnockBackRolled':
    case 'Exploded':
    case 'Reseeded':
  }
}

/** The only way in which a state changes. It judges nothing. */
export function applyEvent(state: GameState, event: GameEvent): void {
  applyKnown(state, event);
  state.draws += diceIn(event);
  if (event.type === 'Reseeded') state.seed = event.seed;
}
