import { enemyOf } from '../../../../core/sides.ts';
import { distance } from '../../../../hex/coords.ts';
import { gridOf, type Cell } from '../../../../hex/grid.ts';
import { strengthOf } from '../../rules/combat/odds.ts';
import { complexesOf, flies, ratingsOf } from '../../rules/lookup.ts';
import { UNIT_TYPES, type Complex, type Unit } from '../../rules/pieces.ts';
import { ANY_AIM } from '../judge/aims.ts';
import { LATE_MISSILE } from '../judge/danger.ts';
import { hasLastWord, isThreat, type Outlook } from '../judge/outlook.ts';
import { zoneOf } from '../judge/range.ts';
import { cellOf } from '../travel.ts';

/** An enemy piece that could attack in the enemy's next turn. */
export interface Shooter {
  readonly piece: Unit | Complex;
  /** The chance that it may attack each type, in the order of `UNIT_TYPES`; null if it may attack any. */
  readonly aim: readonly number[] | null;
  /** The strength that it could bring against a unit in a hex. */
  readonly against: (cell: Cell, airborne: boolean) => number;
}

function unitShooter({ state, style, theirAims }: Outlook, piece: Unit): Shooter {
  const { indexes, strengths } = zoneOf(state, piece.type, cellOf(state, piece));
  const field = new Float32Array(gridOf(state.scenario.map).cells.length);
  indexes.forEach((index, n) => (field[index] = strengths[n] ?? 0));
  const aim = theirAims[piece.type];
  const dives = flies(state, piece.type);
  return {
    piece,
    aim: aim === ANY_AIM ? null : UNIT_TYPES.map((type) => aim[type]),
    against(cell, airborne) {
      const strength = field[cell.index] ?? 0;
      if (!dives) return strength;
      if (airborne) return strength * style.dogfights;
      return cell.terrain === 'woods' ? 0 : strength * style.dives;
    },
  };
}

function complexShooters({ state }: Outlook, piece: Complex): Shooter[] {
  const { ruleset, builtMissiles } = state.scenario;
  const { range, speed, strength } = ruleset.missiles;
  const gun = strengthOf(state, piece).value;
  const { launchers } = ratingsOf(state, piece);
  const missile: Shooter['against'] = (cell, airborne) => {
    const kind = airborne ? 'air' : 'ground';
    const away = distance(piece.hex, cell.hex);
    if (away > range || (builtMissiles && piece.missiles[kind] === 0)) return 0;
    return launchers * strength[kind] * (away <= speed ? 1 : airborne ? 0 : LATE_MISSILE);
  };
  return [
    { piece, aim: null, against: ({ hex }) => (distance(piece.hex, hex) <= ruleset.combat.range ? gun : 0) },
    { piece, aim: null, against: missile },
  ];
}

/** Those bound by a program come first, since the others can go wherever they are still needed. */
export function shootersOf(outlook: Outlook): Shooter[] {
  const { state, side, theirs } = outlook;
  if (hasLastWord(state)) return [];
  const units = theirs.filter((unit) => isThreat(state, unit)).map((unit) => unitShooter(outlook, unit));
  return [
    ...units.filter(({ aim }) => aim),
    ...units.filter(({ aim }) => !aim),
    ...complexesOf(state, enemyOf(side)).flatMap((complex) => complexShooters(outlook, complex)),
  ];
}
