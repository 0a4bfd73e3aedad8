import { isolated } from '../../../../core/text.ts';
import type { Damage, DamageKind } from '../../rules/damage.ts';
import { effectText, kerPowOf, type LimbResult, type VehicleResult } from '../../rules/ker-pow.ts';
import { battleRules, nameOf } from '../../rules/lookup.ts';
import { pieceOf } from '../../rules/roster.ts';
import type { KnownState, Model } from '../../rules/state.ts';

export interface Trouble {
  readonly title: string;
  readonly effect: string;
  readonly rule: string;
}

/** The Ker-Pow line that causes each kind of damage, or else words of its own. */
// prettier-ignore
const CAUSES: Readonly<Record<DamageKind, VehicleResult | LimbResult | readonly [title: string, effect: string]>> = {
  hero: 'hero', smoking: 'smoke', ranting: 'rant', bruised: 'bruise', lost: 'lost', natureCalls: 'pitStop',
  vendetta: 'vendetta', noSteering: 'steering', halfSpeed: 'halfSpeed', reversing: 'reverse', drunk: 'drink',
  noMotive: 'immobile', noEngine: 'engineOut', flipped: 'flipped',
  crewDead: ['No crew', 'A trooper of its side can board it and take the controls.'],
  driverDead: ['Driver dead', 'A trooper of its side can board it and take the controls.'],
  stalled: ['Stalled', 'It may glide half its move, and lands as that Move phase ends. With no clear hex there or beside it, it explodes.'],
  grounded: ['Landed', 'It will not fly again.'],
  limbUpgraded: 'upgrade', limbEvil: 'evil', limbTingling: 'tingle', limbParalyzed: 'surge', limbFlailing: 'flail',
  limbLocked: 'locked', limbLimp: 'limp', limbLost: 'fallsOff',
  handLost: ['Hand lost', 'The limb can no longer strike.'],
};

/** One item of a model's damage, in words. */
export function troubleOf(state: KnownState, { id }: Model, { kind, limb, until, against }: Damage): Trouble {
  const cause = CAUSES[kind];
  const line =
    typeof cause === 'string'
      ? kerPowOf({ limb, result: cause })
      : { title: cause[0], effect: cause[1], rule: limb === undefined ? '7.3' : 'RV.3.3' };
  const { title, rule } = line;
  const { stats } = pieceOf(state, id);
  const where =
    limb !== undefined && stats.kind === 'robot' ? `${isolated(stats.limbs[limb]?.name ?? 'Limb')} ` : '';
  return {
    title: where ? where + title.toLowerCase() : title,
    effect: [
      effectText(line, battleRules(state)),
      against && `That is ${nameOf(state, against)}.`,
      until && `It lasts through turn ${until}.`,
    ]
      .filter(Boolean)
      .join(' '),
    rule,
  };
}
