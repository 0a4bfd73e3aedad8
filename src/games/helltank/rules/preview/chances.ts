import { ranked } from '../../../../core/best.ts';
import { DIE_FACES } from '../../../../core/dice.ts';
import { isRefusal, type Refusal } from '../../../../core/result.ts';
import { enemyOf } from '../../../../core/sides.ts';
import { firerOf } from '../combat/aim.ts';
import { aimOf, isMine, type Aim } from '../combat/fire.ts';
import { isAreaWeapon, oddsOf, type Odds } from '../combat/odds.ts';
import { possibleTypes, unitsOf } from '../lookup.ts';
import { checkMayEvade } from '../movement/evade.ts';
import type { OrderOf } from '../orders.ts';
import type { Unit } from '../pieces.ts';
import { isAvailable, ROUNDS, type Round, type UnitType, type WeaponKind } from '../ruleset.ts';
import type { Firer, KnownState } from '../state.ts';

/** The lowest and highest `hitsOn`. They differ only against a face-down unit. */
export type Spread = readonly [least: number, most: number];

/** One die against one unit. */
export interface Chance {
  readonly target: Unit;
  /** Null while its type is not known. */
  readonly odds: Odds | null;
  readonly standing: Spread;
  /** Null if it may not evade this shot. */
  readonly evading: Spread | null;
}

export function chanceOf(state: KnownState, firer: Firer, target: Unit): Chance {
  const types = target.type ? [target.type] : possibleTypes(state, target);
  const oddsAs = (type: UnitType, evading: boolean): Odds =>
    oddsOf(state.scenario, firer, { type, hex: target.hex, evading });
  function spread(among: readonly UnitType[], evading: boolean): Spread {
    const faces = among.map((type) => oddsAs(type, evading).hitsOn);
    return [Math.min(...faces), Math.max(...faces)];
  }
  const evaders = types.filter((type) => !checkMayEvade(state, { ...target, type }));
  return {
    target,
    odds: target.type && oddsAs(target.type, target.evading),
    standing: spread(types, target.evading),
    evading: evaders.length > 0 ? spread(evaders, true) : null,
  };
}

/** The chance of at least one hit, in sixths. */
export function anyHit(chances: readonly Chance[]): Spread {
  const at = (end: 0 | 1): number =>
    DIE_FACES * (1 - chances.reduce((missed, { standing }) => missed * (1 - standing[end] / DIE_FACES), 1));
  return [at(0), at(1)];
}

/** A weapon that could fire now, with one of its rounds. Of several alike, it is the first. */
export interface Armament {
  readonly weapon: number;
  readonly kind: WeaponKind;
  readonly round: Round | null;
}

/** A weapon whose kind the View does not show is left out. */
export function armamentsOf({ scenario }: KnownState, unit: Unit): Armament[] {
  const ready = unit.weapons.map(({ kind, used, disabled }) =>
    used || disabled || unit.evading ? null : kind,
  );
  const rounds = ROUNDS.filter((round) => isAvailable(scenario.ruleset.rounds[round], scenario.period));
  return ready.flatMap((kind, n) =>
    kind && ready.indexOf(kind) === n
      ? (kind === 'launcher' ? rounds : [null]).map((round) => ({ weapon: n + 1, kind, round }))
      : [],
  );
}

/** A shot that may be taken, and the chance against each unit that it attacks. */
export interface Prospect {
  readonly order: OrderOf<'fire'>;
  readonly aim: Aim;
  readonly chances: readonly Chance[];
}

/** An area weapon needs only the hex. */
export function prospectOf(
  state: KnownState,
  unit: Unit,
  { weapon, kind, round }: Armament,
  { id, hex }: Pick<Unit, 'hex'> & { readonly id?: string },
): Prospect | Refusal {
  const mark = isAreaWeapon(kind) ? { hex, ...(round && { round }) } : { target: id };
  const order = { type: 'fire', unit: unit.id, weapon, ...mark } as const;
  const aim = aimOf(state, unit, order);
  if (isRefusal(aim)) return aim;
  return {
    order,
    aim,
    chances: aim.targets.map((target) => chanceOf(state, firerOf(unit, kind, round), target)),
  };
}

export const endangersFriends = ({ aim, chances }: Prospect): boolean =>
  chances.some(({ target, standing }) => target.side === aim.unit.side && standing[1] > 0);

/** A prospect, with the chance against the enemy that it is meant for. */
export interface Opening extends Prospect {
  readonly chance: Chance;
}

/** For each enemy that could be hit, the best shot: one that spares friends, then the likeliest, then the shortest-ranged weapon. */
export function openingsOf(
  state: KnownState,
  unit: Unit,
  armaments: readonly Armament[] = armamentsOf(state, unit),
): Opening[] {
  const { weapons } = state.scenario.ruleset;
  return unitsOf(state, enemyOf(unit.side)).flatMap((enemy) => {
    const shots = armaments.flatMap((armament) => {
      const prospect = isMine(armament.round) ? null : prospectOf(state, unit, armament, enemy);
      if (!prospect || isRefusal(prospect)) return [];
      const chance = prospect.chances.find(({ target }) => target.id === enemy.id);
      return chance && chance.standing[1] > 0 ? [{ ...prospect, chance }] : [];
    });
    const merit = (shot: Opening): number =>
      shot.chance.standing[1] - (endangersFriends(shot) ? 10 : 0) - weapons[shot.aim.kind].range / 1000;
    return ranked(shots, merit).slice(0, 1);
  });
}
