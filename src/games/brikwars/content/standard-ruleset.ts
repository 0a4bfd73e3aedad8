import { frozen } from '../../../core/frozen.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import { DESIGN_RULES } from './design-rules.ts';

export const STANDARD_RULESET: Ruleset = frozen({ name: 'Standard', ...DESIGN_RULES });
