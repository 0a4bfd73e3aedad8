import { rulesetReader, type RulesetReader } from '../../../../files/read-ruleset.ts';
import { STANDARD_RULESET } from '../../content/standard-ruleset.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { FAMILY } from '../family.ts';
import { designRulesFields, section } from './design-rules.ts';

export const readRuleset: RulesetReader<Ruleset> = rulesetReader(FAMILY, STANDARD_RULESET, {
  ...designRulesFields,
  battle: section(STANDARD_RULESET.battle),
});
