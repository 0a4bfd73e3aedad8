import { frozen } from '../../../core/frozen.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import { BATTLE_RULES } from './battle-rules.ts';
import { DESIGN_RULES } from './design-rules.ts';

export const STANDARD_RULESET: Ruleset = frozen({
  format: 'brikwars/ruleset',
  version: 1,
  id: 'standard',
  name: 'Standard',
  ...DESIGN_RULES,
  battle: BATTLE_RULES,
});
