import { SIDE_NAMES, SIDES, type Side } from '../../../../core/sides.ts';
import { capital, count } from '../../../../core/text.ts';
import type { Findings } from '../../../../files/findings.ts';
import { costOf } from '../../rules/factory/costs.ts';
import { controlRating } from '../../rules/factory/limits.ts';
import { complexAt, findUnit, flies, homeOf, specOf, unitsOf } from '../../rules/lookup.ts';
import { checkEnter, checkStop } from '../../rules/movement/stacking.ts';
import { UNIT_TYPES, type Complex, type Unit } from '../../rules/pieces.ts';
import type { PublicState } from '../../rules/state.ts';
import { nameOf } from '../../rules/wording.ts';
import { walledOff } from './check-setup.ts';

function checkUnit(report: Findings, state: PublicState, unit: Unit): void {
  const { cargo } = state.scenario.ruleset;
  const { move } = specOf(state, unit.type);
  const name = nameOf(unit);
  const here = [unit.hex];
  if (unit.type !== 'SB' && (unit.chit || unit.tow || unit.rp > 0))
    report.error([], `Only an SB carries or tows anything, and ${name} is not one.`, here);
  else if (unit.chit && unit.rp > 0) report.error([], `${name} can carry a chit or RPs, but not both.`, here);
  else if (unit.rp > cargo) report.error(['rp'], `${name} can carry at most ${count(cargo, 'RP')}.`, here);
  if (unit.mpSpent > move) report.error(['mpSpent'], `${name} has only ${count(move, 'MP')} to spend.`, here);
  if (unit.spent && !flies(state, unit.type))
    report.warn(['spent'], `${name} does not fly, yet is spent until it starts a turn inside.`, here);
}

/** One problem to a hex, at the last unit listed there: the likeliest to be the one too many. */
function checkStacks(report: Findings, state: PublicState): void {
  const stacks = new Map<string, Unit[]>();
  for (const unit of state.units) stacks.set(unit.hex, [unit, ...(stacks.get(unit.hex) ?? [])]);
  for (const [hex, units] of stacks) {
    const alone = { ...state, units };
    for (const unit of units) {
      const refusal = checkEnter(alone, unit, hex) ?? checkStop(alone, unit, hex);
      if (!refusal) continue;
      const path = ['units', state.units.indexOf(unit), 'hex'];
      report.error(path, `${nameOf(unit)} cannot stand in ${hex}. ${refusal.message}`, [hex]);
      break;
    }
  }
}

function checkComplex(report: Findings, state: PublicState, complex: Complex): void {
  const { ruleset } = state.scenario;
  const { destroyedAt } = ruleset.complexes[complex.grade];
  const name = capital(nameOf(complex));
  const here = [complex.hex];
  if (complex.grade === 'neutral' && complex.damage + complex.pendingDamage > 0)
    report.error(['damage'], 'The Neutral complex takes no damage.', here);
  else if (complex.damage >= (destroyedAt ?? Infinity))
    report.warn(['damage'], `${name} has enough damage to be destroyed when this game turn ends.`, here);
  if (complex.side === null && complex.jobs.length > 0)
    report.error(['jobs'], `${name} can have no jobs while no one holds it.`, here);
  complex.jobs.forEach(({ work, bpPaid }, n) => {
    const { bp } = costOf(ruleset, work);
    const { size } = ruleset.missiles.batch;
    if (bpPaid >= bp)
      report.error(
        ['jobs', n, 'bpPaid'],
        `A job of ${count(bp, 'BP')} is no longer open once ${bpPaid} are paid.`,
        here,
      );
    if (work.kind === 'missiles' && work.missiles.ground + work.missiles.air !== size)
      report.error(['jobs', n, 'missiles'], `A batch is exactly ${count(size, 'missile')}.`, here);
  });
}

function checkSide(report: Findings, state: PublicState, side: Side): void {
  const units = unitsOf(state, side);
  const control = controlRating(state, side);
  const name = SIDE_NAMES[side];
  if (units.length > control) {
    const excess = `${name} has ${count(units.length, 'BOPPER')} and controls ${control}, so it will have to scrap some.`;
    report.warn(['units'], excess, [homeOf(state, side).hex]);
  }
  for (const type of UNIT_TYPES) {
    const { limit } = specOf(state, type);
    const hexes = units.filter((unit) => unit.type === type).map((unit) => unit.hex);
    if (limit !== null && hexes.length > limit)
      report.warn(
        ['units'],
        `${name} has ${count(hexes.length, type)}, and could build only ${limit}.`,
        hexes,
      );
  }
}

/** A prepared position, once laid out. Its units, complexes and missiles keep the file's order. */
export function checkPieces(report: Findings, state: PublicState): void {
  state.units.forEach((unit, n) => checkUnit(report.at('units', n), state, unit));
  checkStacks(report, state);
  state.complexes.forEach((complex, n) => checkComplex(report.at('complexes', n), state, complex));
  for (const side of SIDES) checkSide(report, state, side);
  state.missiles.forEach(({ side, target, hex }, n) => {
    if (findUnit(state, target)?.side === side)
      report.error(['missiles', n, 'target'], `A missile is aimed at its own side’s ${target}.`, [hex]);
  });
  for (const { hex, item } of state.debris) {
    if (complexAt(state, hex))
      report.warn(
        [item.kind === 'wreck' ? 'wrecks' : 'looseChits'],
        `A ${item.kind} lies on the complex in ${hex}, and not in its bay.`,
        [hex],
      );
  }
  const homes = SIDES.map((side) => homeOf(state, side).hex);
  if (walledOff(state.scenario.map, homes.slice(0, 1), homes.slice(1)).length > 0)
    report.warn(
      ['complexes'],
      'The sides are walled off: no ground unit can get from one BCPC to the other.',
      homes,
    );
}
