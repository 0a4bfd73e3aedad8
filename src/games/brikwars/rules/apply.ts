import { lineBetween } from '../../../hex/line.ts';
import { beginTurn, build, change, changeStructure, deploy, destroy, keepRuns, relocate } from './changes.ts';
import { programsOf } from './crew.ts';
import { diceIn, type GameEvent } from './events.ts';
import { findStructure, getModel } from './lookup.ts';
import type { GameState, KnownState } from './state.ts';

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
      if (state.turn === 0) keepRuns(state, event);
      else if (event.phase === 'move') beginTurn(state, event);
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
    case 'Jettisoned':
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
