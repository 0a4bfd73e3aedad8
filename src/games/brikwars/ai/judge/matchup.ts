import { sum } from '../../../../core/sum.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { attackOf } from '../../rules/combat/aim.ts';
import { rangeOf, weaponsOf, type Weapon } from '../../rules/combat/arms.ts';
import { bladesOf } from '../../rules/combat/close.ts';
import { shotOf } from '../../rules/combat/fire.ts';
import { brainsOf, crewSkill, programsOf } from '../../rules/crew.ts';
import { has } from '../../rules/damage.ts';
import { addDice } from '../../rules/dice.ts';
import { isInCover, structureAt } from '../../rules/field.ts';
import { isAirborne } from '../../rules/movement/gaits.ts';
import { supposing } from '../../rules/preview.ts';
import { pieceOf } from '../../rules/roster.ts';
import type { KnownState, Model } from '../../rules/state.ts';
import { lossTo, tollOf } from './worth.ts';

export interface Shot {
  readonly weapon: Weapon;
  readonly range: number;
  readonly toll: number;
}

/** What one model can do to another, wherever the two stand. */
export interface Matchup {
  /** Each weapon that it fires or throws, were range, arc and sight no bar. */
  shots(from: Hex, to: Hex): readonly Shot[];
  /** The toll of its blows, from the next hex. */
  readonly blows: number;
}

const HARMLESS: Matchup = { shots: () => [], blows: 0 };

export function matchupOf(view: KnownState, attacker: Model, defender: Model): Matchup {
  const [brain = -1] = brainsOf(view, attacker);
  const skill = crewSkill(view, attacker) ?? pieceOf(view, attacker.id).brains[brain]?.skill;
  if (!skill || has(attacker, 'flipped')) return HARMLESS;
  const ranged = weaponsOf(view, attacker).filter((weapon) => rangeOf(weapon, skill) > 0);
  const blades = isAirborne(view, attacker) || isAirborne(view, defender) ? [] : bladesOf(view, attacker);
  const whole = { target: defender.id, hex: defender.hex };
  // The odds differ from hex to hex in only three ways, so each case is worked out once.
  const cases: (readonly Shot[] | undefined)[] = [];
  return {
    blows: sum(blades, (blade) => tollOf(view, attackOf(view, attacker, blade, whole, skill, 'blow'))),
    shots(from, to) {
      const room = structureAt(view, to);
      const shelter = room ? (room === structureAt(view, from) ? 0 : 2) : Number(isInCover(view, to, from));
      return (cases[shelter * 2 + Number(distance(from, to) <= 1)] ??= ranged.map((weapon) => {
        const there = to === defender.hex ? view : supposing(view, defender.id, to);
        const shot = shotOf(there, { ...attacker, hex: from }, weapon, { ...whole, hex: to }, skill);
        return { weapon, range: rangeOf(weapon, skill), toll: tollOf(there, shot) };
      }));
    },
  };
}

/** What a model would lose if a robot that is programmed to ram ran into it. Programs are public. */
export function crashToll(view: KnownState, rammer: Model, victim: Model): number {
  const rams = programsOf(view, rammer).some((program) =>
    program.some(({ action }) => action.kind === 'ram'),
  );
  if (!rams || isAirborne(view, victim)) return 0;
  const [own, { armor }] = [pieceOf(view, rammer.id).stats.armor, pieceOf(view, victim.id).stats];
  return lossTo(view, { target: victim.id, hex: victim.hex }, addDice(own, armor), armor);
}
