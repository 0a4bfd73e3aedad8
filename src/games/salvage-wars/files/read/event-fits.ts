import { sameData } from '../../../../core/same-data.ts';
import { SIDES } from '../../../../core/sides.ts';
import { LIMITS } from '../../../../files/limits.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { gridOf } from '../../../../hex/grid.ts';
import type { EventOf, EventType, GameEvent } from '../../rules/events.ts';
import { findComplex, findPiece, findUnit, nextId, unitId } from '../../rules/lookup.ts';
import { homeId, type Salvage, type UnitRef } from '../../rules/pieces.ts';
import { forceCost } from '../../rules/setup/purchase.ts';
import { isSetup, SETUP_PHASES, TURN_PHASES, type GameState, type Phase } from '../../rules/state.ts';
import { PHASE_NAMES } from '../../rules/wording.ts';

/** The reason why an event does not fit; false if it does. */
type Objection = string | false;
type Check<T extends EventType> = (state: GameState, event: EventOf<T>) => Objection;

const PHASES: readonly Phase[] = [...SETUP_PHASES, ...TURN_PHASES];

const outside = (state: GameState, ...phases: readonly Phase[]): Objection =>
  !phases.includes(state.phase) && `it cannot happen in the ${PHASE_NAMES[state.phase]} phase`;

const during =
  <T extends EventType>(phases: readonly Phase[], check: Check<T> = () => false): Check<T> =>
  (state, event) =>
    outside(state, ...phases) || check(state, event);

const inPlay = <T extends EventType>(check?: Check<T>): Check<T> => during(TURN_PHASES, check);

const isSameUnit = (one: UnitRef | undefined, other: UnitRef): boolean =>
  one?.id === other.id && one.side === other.side && one.type === other.type;

function noUnit(state: GameState, { unit, hex }: { unit: UnitRef; hex?: Hex }): Objection {
  const found = findUnit(state, unit.id);
  if (!isSameUnit(found, unit)) return `there is no ${unit.side} ${unit.type} ${unit.id} on the map`;
  return hex !== undefined && found?.hex !== hex && `${unit.id} is not in ${hex}`;
}

const noJob = (state: GameState, { complex, job }: { complex: string; job: string }): Objection =>
  !findComplex(state, complex)?.jobs.some(({ id }) => id === job) && `${complex} has no ${job} open`;

const notAmong = (items: readonly (Salvage | null | undefined)[], item: Salvage): Objection =>
  !items.some((other) => other?.id === item.id && sameData(other, item)) && `${item.id} is not there`;

const notLying = (state: GameState, item: Salvage): Objection =>
  notAmong(
    state.debris.map((debris) => debris.item),
    item,
  );

/** An id out of turn would later be given out a second time. */
const misnumbered = (id: string, due: string): Objection => id !== due && `the next id is ${due}, not ${id}`;

const noMissile = (state: GameState, id: string): Objection =>
  !state.missiles.some((missile) => missile.id === id) && `${id} is not in flight`;

const noHome = (
  _state: GameState,
  { side, complex }: EventOf<'Damaged' | 'DamageRecorded' | 'ScrapyardsPaid'>,
): Objection => complex !== homeId(side) && `${complex} is not ${side}’s home BCPC`;

const placed = (state: GameState, id: string): Objection =>
  !!findComplex(state, id) && `${id} is already on the map`;

/** These ask whether the things that an event speaks of exist. Whether the rules allowed it is not their business. */
const CHECKS: { readonly [T in EventType]: Check<T> } = {
  RolledOff: during(['chits'], (_state, { rolls }) => rolls.length === 0 && 'it has no rolls'),
  ChitDrawn: during(['chits'], (state, { grade }) => state.chitPool[grade] < 1 && `no chit ${grade} is left`),
  ChitPlaced: during(
    ['chits'],
    (state, { grade }) => state.drawn !== grade && `no chit ${grade} has been drawn`,
  ),
  EdgeChosen: during(['edge']),
  ForceBought: during(['purchase'], (state, { side, force }) => {
    if (force.units.length > LIMITS.boppers) return `it buys more than ${LIMITS.boppers} BOPPERs`;
    return forceCost(state, force) > state.scenario.sides[side].rp && `${side} does not have that many RPs`;
  }),
  ForcesRevealed: during(['purchase'], (state, { forces, units }) => {
    const bought = SIDES.flatMap((side) =>
      forces[side].units.map((type, n) => ({ id: unitId(side, n + 1), side, type })),
    );
    return (
      !(sameData(forces, state.forces) && sameData(units, bought)) &&
      'those are not the forces that were bought'
    );
  }),
  BcpcPlaced: during(['bcpc'], (state, { side, grade }) =>
    grade === 'neutral' ? 'a home BCPC cannot be neutral' : placed(state, homeId(side)),
  ),
  NeutralPlaced: during(['bcpc'], (state) => placed(state, 'neutral')),
  Deployed: during(
    ['deploy'],
    (state, { unit }) => !state.reserve.some((other) => isSameUnit(other, unit)) && noUnit(state, { unit }),
  ),
  PlayPassed: during(SETUP_PHASES),
  PhaseBegan: (state, { phase }) =>
    (PHASES.indexOf(phase) <= PHASES.indexOf(state.phase) || isSetup(phase) !== isSetup(state.phase)) &&
    `the ${PHASE_NAMES[phase]} phase cannot follow the ${PHASE_NAMES[state.phase]} phase`,
  TurnBegan: during(
    ['deploy', ...TURN_PHASES],
    (state, { turn }) =>
      (turn < Math.max(1, state.turn) || turn > state.turn + 1) &&
      `turn ${turn} cannot follow turn ${state.turn}`,
  ),
  ScrapyardsPaid: inPlay(noHome),
  Rearmed: inPlay(noUnit),
  JobOpened: inPlay(
    (state, { complex, job, work }) =>
      misnumbered(job, nextId(state, 'job')) ||
      (work.kind === 'process' && notAmong(findComplex(state, complex)?.bay ?? [], work.item)),
  ),
  JobPaid: inPlay(noJob),
  JobCancelled: inPlay((state, event) => {
    const open = findComplex(state, event.complex)?.jobs.find(({ id }) => id === event.job);
    return noJob(state, event) || (!sameData(open?.work, event.work) && `${event.job} is other work`);
  }),
  Built: inPlay((state, event) => {
    const { side, unit } = event;
    if (unit.side !== side) return `${unit.id} is not ${side}’s`;
    return noJob(state, event) || misnumbered(unit.id, unitId(side, state.enlisted[side] + 1));
  }),
  MissilesMade: inPlay(noJob),
  Processed: inPlay(noJob),
  Reprogrammed: inPlay(),
  ProgramRevealed: inPlay(),
  Moved: inPlay((state, { unit, from, path }) =>
    path.length === 0 ? 'it has no path' : noUnit(state, { unit, hex: from }),
  ),
  PickedUp: inPlay(
    (state, event) =>
      noUnit(state, event) ||
      (event.loose ? notLying(state, event.chit) : misnumbered(event.chit.id, nextId(state, 'chit'))),
  ),
  SiteDepleted: inPlay((state, { hex }) => !state.sites[hex] && `there is no site in ${hex}`),
  Towed: inPlay((state, event) => noUnit(state, event) || notLying(state, event.wreck)),
  PutDown: inPlay((state, event) => {
    const unit = findUnit(state, event.unit.id);
    return noUnit(state, event) || notAmong([unit?.chit, unit?.tow], event.item);
  }),
  RpLoaded: inPlay(noUnit),
  RpUnloaded: inPlay(noUnit),
  MissileLaunched: inPlay((state, { missile }) => misnumbered(missile.id, nextId(state, 'missile'))),
  MissileFlew: inPlay((state, { missile }) => noMissile(state, missile.id)),
  MissileLost: inPlay((state, { missile }) => noMissile(state, missile.id)),
  Attacked: inPlay((state, { by, attackers, target, column }) => {
    if (!state.scenario.ruleset.combat.columns[column]) return 'the combat table has no such column';
    if (!findPiece(state, target.id)) return `there is no ${target.id} on the map`;
    if (attackers.length === 0) return 'it has no attacker';
    return by === 'missile' && (attackers.map(({ id }) => noMissile(state, id)).find(Boolean) ?? false);
  }),
  Spent: inPlay(noUnit),
  Retreated: inPlay((state, { unit, from }) => noUnit(state, { unit, hex: from })),
  Destroyed: inPlay(
    (state, event) => noUnit(state, event) || misnumbered(event.wreck.id, nextId(state, 'wreck')),
  ),
  Damaged: inPlay(noHome),
  DamageRecorded: inPlay(noHome),
  Captured: inPlay(
    (_state, { complex }) => complex !== 'neutral' && 'only the Neutral complex can be captured',
  ),
  GameEnded: () => false,
  Reseeded: () => false,
};

function firstOffMap(state: GameState, event: GameEvent): Hex | undefined {
  const { byHex } = gridOf(state.scenario.map);
  const hexes = 'path' in event ? [...event.path] : [];
  if ('hex' in event) hexes.push(event.hex);
  if ('missile' in event) hexes.push(event.missile.hex);
  if (event.type === 'Retreated') hexes.push(event.to);
  if (event.type === 'MissileLaunched' || event.type === 'Attacked') hexes.push(event.target.hex);
  if (event.type === 'Attacked') hexes.push(...event.attackers.map(({ hex }) => hex));
  return hexes.find((hex) => !byHex.has(hex));
}

const checkTyped = <T extends EventType>(state: GameState, event: EventOf<T> & { type: T }): Objection =>
  CHECKS[event.type as T](state, event);

/** Why an event makes no sense in this state, or null. */
export function whyUnfit(state: GameState, event: GameEvent): string | null {
  if (state.phase === 'over' && event.type !== 'Reseeded') return 'the game is over';
  const off = firstOffMap(state, event);
  return off === undefined ? checkTyped(state, event) || null : `hex ${off} is not on the map`;
}
