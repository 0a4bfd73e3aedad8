import { best } from '../../../../core/best.ts';
import { enemyOf } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { directionTo, distance, turned, type Hex } from '../../../../hex/coords.ts';
import { bears, weaponsOf } from '../../rules/combat/arms.ts';
import { cellOf, fieldOf, groundAt, isClear } from '../../rules/field.ts';
import { battleRules, modelsOf } from '../../rules/lookup.ts';
import { routeTo } from '../../rules/movement/explore.ts';
import { isAirborne, mainGait } from '../../rules/movement/gaits.ts';
import { pieceOf } from '../../rules/roster.ts';
import type { Model } from '../../rules/state.ts';
import { pointsLeft } from '../../rules/victory.ts';
import type { Outlook } from '../outlook.ts';
import { crashToll, matchupOf, type Matchup, type Shot } from './matchup.ts';
import { foesOf, worthOf } from './worth.ts';

interface Foe {
  readonly model: Model;
  readonly worth: number;
  readonly aloft: boolean;
  readonly speed: number;
  /** The toll of being run down by it, if its program says to ram. */
  readonly crash: number;
  readonly dealt: Matchup;
  readonly taken: Matchup;
}

/** How a model would fare in one hex. The figures are in points. */
export interface Prospect {
  readonly hex: Hex;
  readonly facing: number;
  /** Whom it would attack from there. */
  readonly target: Model | undefined;
  readonly attack: number;
  readonly danger: number;
  readonly score: number;
}

export interface Prospects {
  /** The enemy that it heads for. */
  readonly quarry: Model | undefined;
  /** The toll of its best attack on that enemy, which is the scale of its scores. */
  readonly punch: number;
  /** A quick guess, which traces no line of sight. */
  guess(hex: Hex): number;
  judge(hex: Hex, facings: readonly number[]): Prospect;
}

/** The chance that an enemy who must move first still gets his shot: in the open, and from out of sight. */
const [CLOSES_IN, COMES_ROUND] = [0.75, 0.3];

export function prospectsOf({ view, style }: Outlook, model: Model): Prospects {
  const { squad } = pieceOf(view, model.id);
  const [worth, aloft, gait] = [worthOf(view, model), isAirborne(view, model), mainGait(view, model)];
  const foes = foesOf(view, model).map((enemy): Foe => ({
    model: enemy,
    worth: worthOf(view, enemy),
    aloft: isAirborne(view, enemy),
    speed: mainGait(view, enemy)?.inches ?? 0,
    crash: crashToll(view, enemy, model),
    dealt: matchupOf(view, model, enemy),
    taken: matchupOf(view, enemy, model),
  }));
  const friends = modelsOf(view, model.side).filter(({ id, aboard }) => id !== model.id && aboard === null);
  const mates = friends.filter(({ id }) => squad !== null && pieceOf(view, id).squad === squad);
  const fearsBlasts = foes.some((foe) => weaponsOf(view, foe.model).some(({ explosive }) => explosive));
  const speed = Math.max(1, gait?.inches ?? 0);

  const hopes = foes.map((foe) => {
    const shot = best(foe.dealt.shots(model.hex, foe.model.hex), ({ toll }) => toll);
    const [punch, range] =
      shot && shot.toll * 2 > foe.dealt.blows ? [shot.toll, shot.range] : [foe.dealt.blows, 1];
    return { foe, punch, range, turns: Math.max(0, distance(model.hex, foe.model.hex) - range) / speed };
  });
  const hope = best(hopes, ({ punch, turns }) => (punch + 0.01) / (1 + turns));
  const punch = Math.max(worth / 20, hope?.punch ?? 0);
  const route = hope && routeTo(view, gait?.medium ?? 'air', model.side, hope.foe.model.hex);
  const field = fieldOf(view);
  const way = (hex: Hex): number => route?.(cellOf(field, hex)) ?? 0;

  // A side that is not ahead must force the fight, and more so as time runs out.
  const isAhead = pointsLeft(view, model.side) > pointsLeft(view, enemyOf(model.side));
  const late = view.turn / view.scenario.lastTurn;
  const isLast = view.turn >= view.scenario.lastTurn && view.side !== view.first;
  const caution = isLast ? 0 : style.caution * (isAhead ? 1 + late : 1 - late);
  // The enemy's fire is spread over everyone.
  const share = 1 / Math.sqrt(1 + friends.length);

  /** What it gains by being nearer to a shot, and by its place among its friends. */
  function standing(hex: Hex, hasShot: boolean): number {
    const toGo = hasShot ? 0 : Math.max(way(hex) / 4, way(hex) - (hope?.range ?? 0));
    const apart = Math.min(...mates.map((mate) => distance(hex, mate.hex)));
    const astray = mates.length > 0 ? Math.max(0, apart - battleRules(view).coherency) : 0;
    const crowd =
      fearsBlasts && caution > 0 ? sum(friends, (each) => Number(distance(hex, each.hex) <= 1)) : 0;
    return -punch * ((0.6 * toGo) / speed + 0.02 * astray) - 0.02 * worth * crowd;
  }

  function attackOn(
    foe: Foe,
    shots: readonly Shot[],
    hex: Hex,
    facing: number | undefined,
    seen: () => boolean,
  ): number {
    const away = distance(hex, foe.model.hex);
    let fire = 0;
    for (const { weapon, range, toll } of shots) {
      if (away > range || (facing !== undefined && !bears(model, weapon, foe.model.hex, hex, facing)))
        continue;
      // It keeps out of its own blast.
      if (!weapon.explosive || away > 2) fire += toll;
    }
    const blows = away === 1 ? foe.dealt.blows - foe.taken.blows / 2 : 0;
    return Math.min(foe.worth, Math.max(fire > 0 && seen() ? fire : 0, blows));
  }

  function dangerFrom(foe: Foe, hex: Hex, seen: () => boolean): number {
    const away = distance(hex, foe.model.hex);
    let fire = 0;
    for (const { range, toll } of foe.taken.shots(foe.model.hex, hex)) {
      if (away > range + foe.speed) continue;
      fire += toll * (!seen() ? (foe.speed > 0 ? COMES_ROUND : 0) : away <= range ? 1 : CLOSES_IN);
    }
    const crash = foe.crash > 0 && away <= foe.speed && groundAt(view, hex) !== 'room' ? foe.crash : 0;
    return crash + Math.max(fire, away <= foe.speed + 1 ? foe.taken.blows : 0);
  }

  function weigh(hex: Hex, facings: readonly number[] | null): Prospect {
    let [attack, threat, facing] = [0, 0, facings?.[0] ?? model.facing];
    let target: Model | undefined;
    for (const foe of foes) {
      const seen = (): boolean => !facings || aloft || foe.aloft || isClear(view, hex, foe.model.hex);
      if (caution > 0) threat += dangerFrom(foe, hex, seen);
      const shots = foe.dealt.shots(hex, foe.model.hex);
      for (const each of facings ?? [undefined]) {
        const toll = attackOn(foe, shots, hex, each, seen);
        if (toll > attack) [attack, target, facing] = [toll, foe.model, each ?? facing];
      }
    }
    if (!target && facings && hope && hex !== hope.foe.model.hex) {
      const onward = best(cellOf(field, hex).links, ({ to }) => -way(to.hex))?.direction;
      const ahead = onward ?? directionTo(hex, hope.foe.model.hex);
      facing = best(facings, (each) => Math.abs(turned(each, -ahead) - 3)) ?? facing;
    }
    const danger = worth * (1 - Math.exp((-threat * share) / Math.max(1, worth)));
    return {
      hex,
      facing,
      target,
      attack,
      danger,
      score: attack - caution * danger + standing(hex, attack > punch / 4),
    };
  }

  const turnsMatter = gait?.medium !== 'foot';
  return {
    quarry: hope?.foe.model,
    punch,
    guess: (hex) => weigh(hex, null).score,
    judge: (hex, facings) => weigh(hex, turnsMatter ? facings : facings.slice(0, 1)),
  };
}
