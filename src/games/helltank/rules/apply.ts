import { known } from '../../../core/known.ts';
import { bySide, type Side } from '../../../core/sides.ts';
import { sum } from '../../../core/sum.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { EventOf, EventType, GameEvent } from './events.ts';
import { findUnit, getUnit } from './lookup.ts';
import { FRESH_TURN, placed, type Mine, type Piece, type Unit, type Weapon } from './pieces.ts';
import type { GameState } from './state.ts';

const withSide = <T>(record: Readonly<Record<Side, T>>, side: Side, value: T): Record<Side, T> => ({
  ...record,
  [side]: value,
});

function takeOff(state: GameState, id: string): Unit {
  const unit = getUnit(state, id);
  state.units.splice(state.units.indexOf(unit), 1);
  return unit;
}

function putOn(state: GameState, unit: Readonly<Unit>): void {
  state.units = [...state.units.filter(({ id }) => id !== unit.id), placed(unit, unit.hex)];
}

function change(state: GameState, id: string, changes: Partial<Piece>): void {
  const unit = findUnit(state, id);
  if (unit) Object.assign(unit, changes);
  else
    state.reserves = state.reserves.map((reserve) =>
      reserve.id === id ? { ...reserve, ...changes } : reserve,
    );
}

function changeWeapon(unit: Unit, number: number, changes: Partial<Weapon>): void {
  unit.weapons = unit.weapons.map((weapon, n) => (n === number - 1 ? { ...weapon, ...changes } : weapon));
}

function setMines(state: GameState, mines: readonly Mine[]): void {
  state.mines = mines;
  state.mineCount = bySide((side) => mines.filter((mine) => mine.side === side).length);
}

const removeMine = (state: GameState, side: Side, hex: Hex): void =>
  setMines(
    state,
    state.mines.filter((mine) => mine.side !== side || mine.hex !== hex),
  );

const rested = (weapons: readonly Weapon[]): readonly Weapon[] =>
  weapons.some(({ used }) => used) ? weapons.map((weapon) => ({ ...weapon, used: false })) : weapons;

/** These judge nothing and look nothing up in the ruleset, so a later rules fix never changes a recorded game. */
const EFFECTS: { readonly [T in EventType]: (state: GameState, event: EventOf<T>) => void } = {
  DepotRolled(state, { side, tanks }) {
    state.draws += sum(tanks, ({ rolls }) => rolls.length);
    state.depot = withSide(state.depot, side, tanks);
  },
  ForceBought(state, { side, units, draws }) {
    state.draws += draws;
    state.bought = withSide(state.bought, side, true);
    state.reserves = [...state.reserves, ...units];
  },
  PhaseBegan(state, { phase, side }) {
    Object.assign(state, { phase, side });
  },
  // It stays among the reserves until deployment is done, since they say where it may be shifted to.
  Deployed: (state, { unit }) => putOn(state, unit),
  DeploymentDone(state, { side, units }) {
    state.reserves = state.reserves.filter((reserve) => reserve.side !== side || reserve.arrival.turn > 0);
    for (const unit of units) putOn(state, unit);
  },
  MineLaid: (state, { mine }) => setMines(state, [...state.mines, mine]),
  MineLifted: (state, { side, hex }) => removeMine(state, side, hex),

  TurnBegan(state, { turn }) {
    state.turn = turn;
    state.phase = 'execute';
    for (const unit of state.units) Object.assign(unit, FRESH_TURN, { weapons: rested(unit.weapons) });
    state.reserves = state.reserves.map((reserve) => ({
      ...reserve,
      ...FRESH_TURN,
      weapons: rested(reserve.weapons),
    }));
  },
  ReinforcementsRolled(state, { side, roll, called }) {
    if (roll !== null) state.draws++;
    state.reinforced = withSide(state.reinforced, side, called);
  },
  InitiativeRolled(state, { rolls, winner }) {
    state.draws += rolls.length * 2;
    state.side = winner;
  },
  PlayPassed(state, { side }) {
    state.side = side;
  },
  ExecutionBegan(state, { id }) {
    state.executing = id;
  },
  ExecutionEnded(state, { id }) {
    state.executing = null;
    state.decisions++;
    change(state, id, { executed: true });
  },
  Evaded: (state, { unit }) => change(state, unit.id, { evading: true }),

  Entered(state, { unit }) {
    state.reserves = state.reserves.filter(({ id }) => id !== unit.id);
    putOn(state, unit);
  },
  Moved(state, { unit, from, path, ticks }) {
    Object.assign(getUnit(state, unit.id), { hex: path.at(-1) ?? from, ticks });
  },
  TurnedUp(state, { unit }) {
    getUnit(state, unit.id).faceDown = false;
  },
  ObjectiveTaken(state, { side, hex }) {
    state.taken = withSide(state.taken, side, [...state.taken[side], hex]);
  },
  CanalCrossed(state, { side }) {
    state.crossed = withSide(state.crossed, side, true);
  },
  Exited(state, { unit: { id }, edge, recon, back }) {
    const unit = takeOff(state, id);
    const { hex: _left, ...piece } = unit;
    if (back) state.reserves = [...state.reserves, { ...piece, scouted: true, arrival: back }];
    else state.departures = [...state.departures, { unit, edge, recon }];
  },
  Paused(state, { pause }) {
    state.pause = pause;
    state.phase = pause.kind;
    state.decisions++;
  },
  Resumed(state) {
    state.pause = null;
    state.phase = 'execute';
    state.decisions++;
  },

  Fired(state, { unit: { id }, weapon, mode }) {
    const unit = getUnit(state, id);
    unit.fired = true;
    changeWeapon(unit, weapon, mode === 'bonus' ? { revealed: true } : { revealed: true, used: true });
  },
  MineFired: (state, { side, from }) => removeMine(state, side, from),
  ShotResolved(state, { roll }) {
    if (roll !== null) state.draws++;
  },
  Damaged(state, { unit: { id }, points, rolls, disabled, critical }) {
    const unit = getUnit(state, id);
    state.draws += rolls.length + (critical?.length ?? 0);
    unit.damage += points;
    for (const weapon of disabled) changeWeapon(unit, weapon, { disabled: true });
  },
  Destroyed(state, { loss }) {
    takeOff(state, loss.id);
    state.losses = [...state.losses, loss];
  },

  GameEnded(state, { outcome }) {
    Object.assign(state, { phase: 'over', outcome, pause: null, executing: null });
  },
  Reseeded(state, { seed, dice = [] }) {
    Object.assign(state, { seed, dice, draws: 0 });
  },
};

function applyTyped<T extends EventType>(state: GameState, event: EventOf<T> & { type: T }): void {
  known(EFFECTS[event.type as T], `event called ${event.type}`)(state, event);
}

/** The only way in which a state changes. */
export function applyEvent(state: GameState, event: GameEvent): void {
  applyTyped(state, event);
}
