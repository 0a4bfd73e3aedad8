import { bySide } from '../../../../core/sides.ts';
import {
  byProgram,
  newUnit,
  PROGRAMMED_TYPES,
  type Complex,
  type Job,
  type Salvage,
  type Unit,
  type Wreck,
} from '../pieces.ts';
import { TURN_PHASES, type KnownState } from '../state.ts';
import type {
  PreparedComplex,
  PreparedJob,
  PreparedPosition,
  PreparedSalvage,
  PreparedUnit,
  PreparedWreck,
} from './format.ts';

const wreckOf = ({ type, side }: Wreck): PreparedWreck => ({ type, side });

const salvageOf = (item: Salvage): PreparedSalvage =>
  item.kind === 'chit' ? { grade: item.grade } : wreckOf(item);

const jobOf = ({ work, bpPaid }: Job): PreparedJob =>
  work.kind === 'process' ? { kind: 'process', item: salvageOf(work.item), bpPaid } : { ...work, bpPaid };

function complexOf({ id: _id, bay, jobs, ...complex }: Complex): PreparedComplex {
  return { ...complex, bay: bay.map(salvageOf), jobs: jobs.map(jobOf) };
}

/** Leaves out whatever is as in a new unit, to keep the file readable. */
function unitOf(unit: Unit): PreparedUnit {
  const { id, side, type, hex, chit, tow, ...rest } = unit;
  const fresh = newUnit(unit, hex);
  const changed = Object.entries(rest).filter(([key, value]) => fresh[key as keyof Unit] !== value);
  return {
    id,
    side,
    type,
    hex,
    ...Object.fromEntries(changed),
    ...(chit && { chit: chit.grade }),
    ...(tow && { tow: wreckOf(tow) }),
  };
}

/**
 * This moment as a position that a scenario can start from; null during set-up and once the game is over.
 * Programs that a View does not show are left at their default.
 */
export function positionOf(state: KnownState): PreparedPosition | null {
  const { turn, first, side, sites, debris, salvaged, scrapyardRp, combatBegun } = state;
  const phase = TURN_PHASES.find((name) => name === state.phase);
  if (!phase || !first) return null;
  return {
    turn,
    first,
    side,
    phase,
    complexes: state.complexes.map(complexOf),
    units: state.units.map(unitOf),
    programs: bySide((owner) => byProgram((type) => state.programs[owner][type] ?? type)),
    revealed: bySide((owner) => PROGRAMMED_TYPES.filter((type) => state.revealed[owner][type])),
    sites,
    wrecks: debris.flatMap(({ hex, item }) => (item.kind === 'wreck' ? [{ ...wreckOf(item), hex }] : [])),
    looseChits: debris.flatMap(({ hex, item }) => (item.kind === 'chit' ? [{ grade: item.grade, hex }] : [])),
    missiles: state.missiles.map(({ id: _id, ...missile }) => missile),
    salvaged,
    scrapyardRp,
    combatBegun,
  };
}
