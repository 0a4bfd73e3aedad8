import { bySide, type Side } from '../../../../core/sides.ts';
import { rowOf } from '../../../../hex/coords.ts';
import { rpDue } from '../factory/costs.ts';
import { homeOf, nextId, unitId } from '../lookup.ts';
import {
  byProgram,
  copyUnit,
  homeId,
  newComplex,
  newUnit,
  NO_MISSILES,
  type Chit,
  type Complex,
  type Grade,
  type Job,
  type Salvage,
  type Unit,
  type Work,
  type Wreck,
} from '../pieces.ts';
import type { GameState } from '../state.ts';
import { grantFor } from '../turn.ts';
import type {
  PreparedComplex,
  PreparedJob,
  PreparedPosition,
  PreparedSalvage,
  PreparedUnit,
  PreparedWreck,
} from './format.ts';

function takeId(state: GameState, kind: Parameters<typeof nextId>[1]): string {
  const id = nextId(state, kind);
  state.serial++;
  return id;
}

const chitOf = (state: GameState, grade: Grade): Chit => ({ kind: 'chit', id: takeId(state, 'chit'), grade });

const wreckOf = (state: GameState, { type, side = null }: PreparedWreck): Wreck => ({
  kind: 'wreck',
  id: takeId(state, 'wreck'),
  type,
  side,
});

const salvageOf = (state: GameState, item: PreparedSalvage): Salvage =>
  'grade' in item ? chitOf(state, item.grade) : wreckOf(state, item);

function jobOf(state: GameState, { bpPaid, ...request }: PreparedJob): Job {
  const work: Work =
    request.kind === 'process' ? { kind: 'process', item: salvageOf(state, request.item) } : request;
  const rpPaid = rpDue(state.scenario.ruleset, { work, bpPaid: 0, rpPaid: 0 }, bpPaid);
  return { id: takeId(state, 'job'), work, bpPaid, rpPaid };
}

function complexOf(state: GameState, prepared: PreparedComplex): Complex {
  const { grade, hex, side = null, damage = 0 } = prepared;
  const complex = {
    ...newComplex(grade === 'neutral' || !side ? 'neutral' : homeId(side), grade, hex, side),
    damage,
  };
  const active = side === state.side;
  const grant = grantFor(state, complex, state.turn);
  const building = state.phase === 'control' || state.phase === 'factory';
  return {
    ...complex,
    rp: prepared.rp ?? 0,
    pendingDamage: prepared.pendingDamage ?? 0,
    missiles: prepared.missiles ?? NO_MISSILES,
    bay: (prepared.bay ?? []).map((item) => salvageOf(state, item)),
    jobs: (prepared.jobs ?? []).map((job) => jobOf(state, job)),
    bp: active && building ? Math.min(prepared.bp ?? Infinity, grant.bp) : 0,
    launches: active ? Math.min(prepared.launches ?? Infinity, grant.launches) : 0,
    mayAttack: active && (prepared.mayAttack ?? true),
    defended: prepared.defended ?? false,
  };
}

function unitOf(state: GameState, { id, chit, tow, ...prepared }: PreparedUnit): Unit {
  const { side, type, hex } = prepared;
  if (id === undefined) state.enlisted = { ...state.enlisted, [side]: state.enlisted[side] + 1 };
  const given = Object.entries(prepared).filter(([, value]) => value !== undefined);
  return copyUnit({
    ...newUnit({ id: id ?? unitId(side, state.enlisted[side]), side, type }, hex),
    ...Object.fromEntries(given),
    chit: chit ? chitOf(state, chit) : null,
    tow: tow ? wreckOf(state, tow) : null,
  });
}

/** The highest number that the position already uses in a side's ids, so that new ones never clash. */
function highestNumber({ units, missiles = [] }: PreparedPosition, side: Side): number {
  const ids = [...units.map((unit) => unit.id ?? ''), ...missiles.map((missile) => missile.target)];
  const numbers = ids
    .filter((id) => /^.\d{1,9}$/.test(id) && id.startsWith(side.charAt(0)))
    .map((id) => Number(id.slice(1)));
  return Math.max(0, ...numbers);
}

/** Puts a prepared position onto a blank state. */
export function layOut(state: GameState, position: PreparedPosition): void {
  const { turn, first, side, phase, combatBegun = false, sites = {} } = position;
  Object.assign(state, { turn, first, side, phase, combatBegun, sites });
  state.chitPool = { A: 0, B: 0, C: 0, D: 0 };
  state.bought = bySide(() => true);
  state.enlisted = bySide((owner) => highestNumber(position, owner));
  state.salvaged = bySide((owner) => position.salvaged?.[owner] ?? 0);
  state.scrapyardRp = bySide((owner) => position.scrapyardRp?.[owner] ?? 0);
  state.programs = bySide((owner) => byProgram((type) => position.programs?.[owner]?.[type] ?? type));
  state.revealed = bySide((owner) =>
    byProgram((type) => position.revealed?.[owner]?.includes(type) ?? false),
  );
  state.complexes = position.complexes.map((complex) => complexOf(state, complex));
  state.units = position.units.map((unit) => unitOf(state, unit));
  state.debris = [...(position.wrecks ?? []), ...(position.looseChits ?? [])].map((item) => ({
    hex: item.hex,
    item: salvageOf(state, item),
  }));
  state.missiles = (position.missiles ?? []).map((missile) => ({ id: takeId(state, 'missile'), ...missile }));
  state.north ??= rowOf(homeOf(state, 'rust').hex) <= rowOf(homeOf(state, 'cobalt').hex) ? 'rust' : 'cobalt';
}
