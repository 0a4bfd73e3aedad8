import { expect, test } from 'vitest';
import { carryOut } from '../../../../src/games/salvage-wars/ai/standing/carry-out.ts';
import { standingOptions } from '../../../../src/games/salvage-wars/ai/standing/options.ts';
import type { Report } from '../../../../src/games/salvage-wars/ai/standing/report.ts';
import { reportsOf } from '../../../../src/games/salvage-wars/ai/standing/reports.ts';
import { remotenessFrom } from '../../../../src/games/salvage-wars/ai/toward.ts';
import { checkAttacker } from '../../../../src/games/salvage-wars/rules/combat/attack.ts';
import { findUnit, isInside } from '../../../../src/games/salvage-wars/rules/lookup.ts';
import { programAllows } from '../../../../src/games/salvage-wars/rules/programs.ts';
import { cellAt, gridOf } from '../../../../src/hex/grid.ts';
import {
  attackOdds,
  distance,
  reachable,
  STANDARD_SCENARIOS,
  type GameState,
} from '../../../../src/index.ts';
import { after, position, viewOf } from './support.ts';

const { map, ruleset } = STANDARD_SCENARIOS.basic;
const field = gridOf(map)
  .cells.filter(({ hex }) => distance(hex, '2123') <= 4)
  .map(({ hex }) => hex);
const TYPES = ['BB', 'JB', 'JB', 'RB', 'TB', 'DB', 'SB', 'SB'];
const PREY = ['BB', 'JB', 'RB', 'SB', 'LB'];
const columnOf = (name: string) =>
  ruleset.combat.columns.findIndex(({ attack, defence }) => `${attack}:${defence}` === name);

/** Two armies jumbled together, every unit under some order. */
function melee(seed: number) {
  let draw = seed * 7919;
  const pick = <T>(items: readonly T[]) => items[(draw = (draw * 48271) % 2147483647) % items.length];
  const free = [...field];
  const take = () => free.splice(free.indexOf(pick(free)), 1)[0];
  const units = ['r', 'c'].flatMap((side) => TYPES.map((type, n) => `${side}${n + 1} ${type} ${take()}`));
  const programs = () => ({ BB: pick(PREY), JB: pick(PREY), RB: pick(PREY) });
  const more = { programs: { rust: programs(), cobalt: programs() }, sites: { 1726: 'D', 2328: 'D' } };
  const state = position(units, more as never, {}, seed);
  const orderFor = (unit) => {
    const options = standingOptions(state, unit);
    const kind = pick([...options, options[1], options[1]]);
    const leastOdds = pick([undefined, 1, 3]);
    if (kind === 'goHome') return { kind, program: pick([null, 'TB']) };
    if (kind === 'salvage') return { kind, hex: pick([null, null, '1726']) };
    return kind === 'hunt'
      ? { kind, leastOdds }
      : { kind, hex: pick(field), ...(kind === 'guard' && { leastOdds }) };
  };
  const notesOf = (side) => ({
    orders: Object.fromEntries(
      state.units.filter((unit) => unit.side === side).map((unit) => [unit.id, orderFor(unit)]),
    ),
    queues: {},
  });
  return { state, notes: { rust: notesOf('rust'), cobalt: notesOf('cobalt') } };
}

/** Checks what a report says against the rules and the position, and not against the planner. */
function isTrue(state: GameState, order, { id, cause, reason }: Report) {
  const unit = findUnit(state, id)!;
  const foes = state.units.filter(({ side }) => side !== unit.side);
  const foe = foes.find((other) => new RegExp(`\\b${other.id}\\b`).test(reason));
  const hex = /\d{4}/.exec(reason)?.[0] ?? '';
  const stops = reachable(state, id).map((stop) => stop.hex);
  const canAttack = (target, from = unit.hex) => !checkAttacker(state, { ...unit, hex: from }, target);
  switch (cause) {
    case 'blocked':
    case 'crowded': {
      const remoteness = remotenessFrom(state, unit, cellAt(map, hex));
      return (
        unit.hex !== hex &&
        unit.steps === 0 &&
        stops.every((stop) => remoteness(stop) >= remoteness(unit.hex))
      );
    }
    case 'threatened':
    case 'wary':
      return stops.includes(hex) && (!foe || programAllows(viewOf(state), foe, unit.type) !== false);
    case 'noPrey':
      return foes.every((other) => isInside(state, other) || !programAllows(state, unit, other.type));
    case 'poorOdds': {
      const [odds, least] = reason.match(/\d+:\d+/g)!.map(columnOf);
      const alone = attackOdds(state, [id], foe!.id);
      const isBelow = reason.includes('below');
      const isFair = !alone.ok || (!isBelow && alone.value.column <= odds);
      const wanted = columnOf(`${order.leastOdds ?? 2}:1`);
      const from = state.phase === 'move' ? [unit.hex, ...stops] : [unit.hex];
      return (isBelow || odds < least) && least === wanted && isFair && from.some((at) => canAttack(foe, at));
    }
    case 'inPosition':
      return canAttack(foe);
    case 'barred':
    case 'noTarget':
      return !foes.some((other) => canAttack(other));
    case 'finished':
      return ![...Object.keys(state.sites), ...state.debris.map((debris) => debris.hex)].some(
        (at) => !order.hex || at === order.hex,
      );
    case 'salvageTaken':
      return !unit.chit && !unit.tow && Object.keys(state.sites).length + state.debris.length > 0;
    case 'inPlace':
      return hex ? unit.hex === hex : unit.spent && isInside(state, unit);
    case 'straggler':
    case 'awaitsProgram':
      return isInside(state, unit) && order.program !== null;
    case 'otherPhase':
      return state.phase !== 'move' && !(state.phase === 'attack' && ['hunt', 'guard'].includes(order.kind));
    case 'hopeless':
      return order.hex !== unit.hex && !stops.includes(order.hex);
    default:
      return false;
  }
}

test('over many games, every unit under an order acts or has a true reason, in each phase', () => {
  const causes = new Set<string>();
  const faults: string[] = [];
  for (let seed = 1; seed <= 16; seed++) {
    let { state, notes } = melee(seed);
    for (; state.turn < 11 && !state.outcome; state = after(state, [{ type: 'endPhase' }])) {
      const { side, turn, phase } = state;
      for (let given = 1; given > 0;) {
        const done = carryOut(viewOf(state), notes[side]);
        [state, notes, given] = [
          after(state, done.orders),
          { ...notes, [side]: done.notes },
          done.orders.length,
        ];
      }
      const reports = reportsOf(viewOf(state), notes[side]);
      for (const [id, order] of Object.entries(notes[side].orders)) {
        const unit = findUnit(state, id)!;
        const report = reports.find((each) => each.id === id);
        const acted = phase === 'move' ? unit.steps > 0 || unit.pickedUp : unit.attacked;
        if (report ? !isTrue(state, order, report) : !acted)
          faults.push(
            `seed ${seed}, turn ${turn}, ${phase}: ${id} ${JSON.stringify(order)} ${report?.reason ?? 'is silent'}`,
          );
        if (report) causes.add(report.cause);
      }
    }
  }
  expect(faults).toEqual([]);
  expect([...causes]).toEqual(
    expect.arrayContaining(['threatened', 'wary', 'noPrey', 'poorOdds', 'inPosition', 'inPlace', 'barred']),
  );
});
