import type { Combatant } from '../events.ts';
import type { CombatResult, Ruleset } from '../ruleset.ts';

/** What a combat result comes to, given who attacks and what. */
export type Effect =
  | { readonly kind: 'none' | 'attackerDestroyed' | 'attackersRetreat' }
  | { readonly kind: 'targetRetreats' | 'targetDestroyed' | 'captured' }
  | { readonly kind: 'damage'; readonly damage: number };

const NONE: Effect = { kind: 'none' };

/** 8.2, 8.6 */
export function effectOf(
  result: CombatResult,
  byBoppers: boolean,
  { id, type }: Pick<Combatant, 'id' | 'type'>,
  ruleset: Ruleset,
): Effect {
  if (result === 'AE') return byBoppers ? { kind: 'attackerDestroyed' } : NONE;
  if (result === 'AR') return byBoppers ? { kind: 'attackersRetreat' } : NONE;
  if (result === 'NE' || type === 'ground' || type === 'air') return NONE;
  if (type === 'complex') {
    if (id === 'neutral') return result === 'DE' ? { kind: 'captured' } : NONE;
    return { kind: 'damage', damage: ruleset.combat.damage[result] };
  }
  if (result === 'DE') return { kind: 'targetDestroyed' };
  return ruleset.units[type].movement === 'flying' ? NONE : { kind: 'targetRetreats' };
}

export const harmsAttackers = ({ kind }: Effect): boolean =>
  kind === 'attackerDestroyed' || kind === 'attackersRetreat';

export const harmsTarget = (effect: Effect): boolean => effect.kind !== 'none' && !harmsAttackers(effect);
