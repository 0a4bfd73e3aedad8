import { known } from '../../../core/known.ts';
import { bySide, type Side } from '../../../core/sides.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { EventOf, EventType, GameEvent } from './events.ts';
import { findComplex, findUnit, getComplex, getUnit } from './lookup.ts';
import {
  FRESH_TURN,
  homeId,
  newComplex,
  newUnit,
  type Complex,
  type ComplexId,
  type ProgrammedType,
  type Salvage,
} from './pieces.ts';
import type { GameState } from './state.ts';

const without = <T extends { readonly id: string }>(items: readonly T[], id: string): T[] =>
  items.filter((item) => item.id !== id);

function putDown(state: GameState, item: Salvage, hex: Hex, bay: ComplexId | null): void {
  if (bay === null) {
    state.debris = [...state.debris, { hex, item }];
  } else {
    const complex = getComplex(state, bay);
    complex.bay = [...complex.bay, item];
  }
}

function lift(state: GameState, item: Salvage): void {
  state.debris = state.debris.filter((debris) => debris.item.id !== item.id);
}

function closeJob(state: GameState, event: { complex: ComplexId; job: string }): Complex {
  const complex = getComplex(state, event.complex);
  complex.jobs = without(complex.jobs, event.job);
  return complex;
}

function setRevealed(state: GameState, side: Side, type: ProgrammedType, revealed: boolean): void {
  state.revealed = { ...state.revealed, [side]: { ...state.revealed[side], [type]: revealed } };
}

function transferRp(state: GameState, event: EventOf<'RpLoaded' | 'RpUnloaded'>): void {
  const unit = getUnit(state, event.unit.id);
  const loading = event.type === 'RpLoaded';
  const rp = loading ? event.rp : -event.rp;
  unit.rp += rp;
  unit[loading ? 'loaded' : 'unloaded'] = true;
  getComplex(state, event.complex).rp -= rp;
}

/** These judge nothing and look nothing up in the ruleset, so a later rules fix never changes a recorded game. */
const EFFECTS: { readonly [T in EventType]: (state: GameState, event: EventOf<T>) => void } = {
  RolledOff(state, { purpose, rolls, winner }) {
    state.draws += rolls.length * 2;
    if (purpose === 'first') state.first = winner;
  },
  ChitDrawn(state, { grade }) {
    state.draws++;
    state.drawn = grade;
    state.chitPool = { ...state.chitPool, [grade]: state.chitPool[grade] - 1 };
  },
  ChitPlaced(state, { hex, grade }) {
    state.drawn = null;
    state.sites = { ...state.sites, [hex]: grade };
  },
  EdgeChosen(state, { north }) {
    state.north = north;
  },
  ForceBought(state, { side, force, programs }) {
    state.bought = { ...state.bought, [side]: true };
    state.forces = { ...state.forces, [side]: force };
    state.programs = { ...state.programs, [side]: programs };
  },
  ForcesRevealed(state, { forces, units }) {
    state.reserve = units;
    state.enlisted = bySide((side) => forces[side].units.length);
  },
  BcpcPlaced(state, { side, grade, hex, rp, missiles }) {
    state.complexes.push({ ...newComplex(homeId(side), grade, hex, side), rp, missiles });
  },
  NeutralPlaced(state, { hex }) {
    state.draws++;
    state.complexes.push(newComplex('neutral', 'neutral', hex, null));
  },
  Deployed(state, { unit, hex }) {
    const placed = findUnit(state, unit.id);
    if (placed) {
      placed.hex = hex;
      return;
    }
    // Age is the order of purchase, which the ids count, and not the order of deployment.
    const age = (id: string): number => Number(id.slice(1));
    const younger = state.units.findIndex(
      (other) => other.side === unit.side && age(other.id) > age(unit.id),
    );
    state.units.splice(younger < 0 ? state.units.length : younger, 0, newUnit(unit, hex));
    state.reserve = without(state.reserve, unit.id);
  },
  PlayPassed(state, { side }) {
    state.side = side;
  },
  PhaseBegan(state, { phase }) {
    state.phase = phase;
    if (phase === 'move') for (const complex of state.complexes) complex.bp = 0;
  },
  TurnBegan(state, { turn, side, complexes }) {
    state.turn = turn;
    state.side = side;
    state.phase = 'control';
    state.combatBegun = false;
    for (const unit of state.units) Object.assign(unit, FRESH_TURN);
    for (const complex of state.complexes) {
      const granted = complexes.find(({ id }) => id === complex.id);
      complex.bp = granted?.bp ?? 0;
      complex.launches = granted?.launches ?? 0;
      complex.mayAttack = granted !== undefined;
      complex.defended = false;
    }
  },
  ScrapyardsPaid(state, { side, complex, rp }) {
    getComplex(state, complex).rp += rp;
    state.scrapyardRp = { ...state.scrapyardRp, [side]: state.scrapyardRp[side] + rp };
  },
  Rearmed(state, { unit }) {
    getUnit(state, unit.id).spent = false;
  },
  JobOpened(state, { complex: id, job, work }) {
    const complex = getComplex(state, id);
    state.serial++;
    complex.jobs = [...complex.jobs, { id: job, work, bpPaid: 0, rpPaid: 0 }];
    if (work.kind === 'process') complex.bay = without(complex.bay, work.item.id);
  },
  JobPaid(state, { complex: id, job, bp, rp }) {
    const complex = getComplex(state, id);
    complex.bp -= bp;
    complex.rp -= rp;
    complex.jobs = complex.jobs.map((open) =>
      open.id === job ? { ...open, bpPaid: open.bpPaid + bp, rpPaid: open.rpPaid + rp } : open,
    );
  },
  JobCancelled(state, event) {
    const complex = closeJob(state, event);
    complex.rp += event.rp;
    if (event.work.kind === 'process') complex.bay = [...complex.bay, event.work.item];
  },
  Built(state, event) {
    closeJob(state, event);
    state.enlisted = { ...state.enlisted, [event.side]: state.enlisted[event.side] + 1 };
    state.units.push(newUnit(event.unit, event.hex));
  },
  MissilesMade(state, event) {
    const complex = closeJob(state, event);
    const { ground, air } = complex.missiles;
    complex.missiles = { ground: ground + event.missiles.ground, air: air + event.missiles.air };
  },
  Processed(state, event) {
    state.draws++;
    closeJob(state, event).rp += event.rp;
    state.salvaged = { ...state.salvaged, [event.side]: state.salvaged[event.side] + event.rp };
  },
  Reprogrammed(state, { side, unitType, target }) {
    state.programs = { ...state.programs, [side]: { ...state.programs[side], [unitType]: target } };
    setRevealed(state, side, unitType, false);
  },
  ProgramRevealed(state, { side, unitType }) {
    setRevealed(state, side, unitType, true);
  },
  Moved(state, event) {
    const unit = getUnit(state, event.unit.id);
    unit.hex = event.path.at(-1) ?? event.from;
    unit.steps += event.path.length;
    unit.mpSpent = event.mpSpent;
    unit.roadOnly = event.roadOnly;
    unit.halted = event.halted;
  },
  PickedUp(state, { unit, chit, loose }) {
    Object.assign(getUnit(state, unit.id), { chit, pickedUp: true, halted: true });
    if (loose) lift(state, chit);
    else state.serial++;
  },
  SiteDepleted(state, { hex, to }) {
    const { [hex]: _dug, ...others } = state.sites;
    state.draws++;
    state.sites = to === null ? others : { ...state.sites, [hex]: to };
  },
  Towed(state, { unit, wreck }) {
    getUnit(state, unit.id).tow = wreck;
    lift(state, wreck);
  },
  PutDown(state, { unit, item, hex, bay }) {
    Object.assign(
      getUnit(state, unit.id),
      item.kind === 'chit' ? { chit: null, unloaded: true } : { tow: null },
    );
    putDown(state, item, hex, bay);
  },
  RpLoaded: transferRp,
  RpUnloaded: transferRp,
  MissileLaunched(state, { missile, built }) {
    const complex = getComplex(state, missile.from);
    state.serial++;
    state.missiles = [...state.missiles, missile];
    complex.launches--;
    if (built) complex.missiles = { ...complex.missiles, [missile.kind]: complex.missiles[missile.kind] - 1 };
  },
  MissileFlew(state, { missile, path }) {
    const hex = path.at(-1) ?? missile.hex;
    state.missiles = state.missiles.map((other) => (other.id === missile.id ? { ...other, hex } : other));
  },
  MissileLost(state, { missile }) {
    state.missiles = without(state.missiles, missile.id);
  },
  Attacked(state, { by, attackers, target }) {
    state.draws++;
    for (const { id } of attackers) {
      if (by === 'missile') state.missiles = without(state.missiles, id);
      else if (by === 'complex') getComplex(state, id).mayAttack = false;
      else getUnit(state, id).attacked = true;
    }
    if (by !== 'missile') state.combatBegun = true;
    if (by === 'boppers') (findComplex(state, target.id) ?? getUnit(state, target.id)).defended = true;
  },
  Spent(state, { unit }) {
    getUnit(state, unit.id).spent = true;
  },
  Retreated(state, { unit, to }) {
    getUnit(state, unit.id).hex = to;
  },
  Destroyed(state, { unit, wreck, hex, bay }) {
    state.units.splice(state.units.indexOf(getUnit(state, unit.id)), 1);
    state.serial++;
    putDown(state, wreck, hex, bay);
  },
  Damaged(state, { complex, damage }) {
    getComplex(state, complex).pendingDamage += damage;
  },
  DamageRecorded(state, { complex, damage }) {
    Object.assign(getComplex(state, complex), { damage, pendingDamage: 0 });
  },
  Captured(state, { complex, side }) {
    Object.assign(getComplex(state, complex), { side, bp: 0, launches: 0, mayAttack: false });
  },
  GameEnded(state, { outcome }) {
    state.phase = 'over';
    state.outcome = outcome;
  },
  Reseeded(state, { seed }) {
    state.seed = seed;
  },
};

function applyTyped<T extends EventType>(state: GameState, event: EventOf<T> & { type: T }): void {
  known(EFFECTS[event.type as T], `event called ${event.type}`)(state, event);
}

/** The only way in which a state changes. It mutates, so it suits an immer draft and a bare copy alike. */
export function applyEvent(state: GameState, event: GameEvent): void {
  applyTyped(state, event);
}
