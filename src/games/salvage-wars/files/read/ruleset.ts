import { rulesetReader, type RulesetReader } from '../../../../files/read-ruleset.ts';
import { code, each, list, nullable, struct } from '../../../../files/schema.ts';
import { number, text } from '../../../../files/values.ts';
import { STANDARD_RULESET } from '../../content/standard-ruleset.ts';
import { COMPLEX_GRADES, GRADES, MISSILE_KINDS, UNIT_TYPES } from '../../rules/pieces.ts';
import {
  COMBAT_RESULTS,
  type CombatColumn,
  type ComplexSpec,
  type MovementCosts,
  type Ratings,
  type Ruleset,
  type UnitSpec,
} from '../../rules/ruleset.ts';
import { FAMILY } from '../family.ts';
import { grade } from './values.ts';

const unit = struct<UnitSpec>({
  name: text,
  ...each(['strength', 'move', 'cost'], number),
  limit: nullable(number),
  movement: code(['ground', 'amphibious', 'flying']),
  attacks: code(['program', 'any', 'never']),
  wreck: struct<UnitSpec['wreck']>({ grade, rollBonus: number, rpBonus: number }),
});

const complex = struct<ComplexSpec>({
  strength: number,
  destroyedAt: nullable(number),
  ratings: list(struct<Ratings>(each(['damage', 'control', 'buildPoints', 'launchers'], number))),
});

export const readRuleset: RulesetReader<Ruleset> = rulesetReader(FAMILY, STANDARD_RULESET, {
  units: struct<Ruleset['units']>(each(UNIT_TYPES, unit)),
  complexes: struct<Ruleset['complexes']>(each(COMPLEX_GRADES, complex)),
  setup: struct<Ruleset['setup']>(each(['edgeRows', 'siteSpacing', 'deployRadius'], number)),
  movement: struct<MovementCosts>({
    ...each(['clear', 'bridge', 'ruins', 'hill', 'woods', 'water', 'complex', 'upSlope', 'flight'], number),
    amphibious: struct<MovementCosts['amphibious']>(each(['water', 'alongCanal', 'leaveWater'], number)),
  }),
  ...each(['stacking', 'cargo', 'chitBp'], number),
  missiles: struct<Ruleset['missiles']>({
    ...each(['range', 'speed'], number),
    strength: struct<Ruleset['missiles']['strength']>(each(MISSILE_KINDS, number)),
    batch: struct<Ruleset['missiles']['batch']>(each(['size', 'bp', 'rp'], number)),
  }),
  combat: struct<Ruleset['combat']>({
    ...each(['range', 'ruinsFactor', 'waterFactor'], number),
    damage: struct<Ruleset['combat']['damage']>(each(['DR', 'DE'], number)),
    columns: list(
      struct<CombatColumn>({ attack: number, defence: number, results: list(code(COMBAT_RESULTS)) }),
    ),
  }),
  depletion: struct<Ruleset['depletion']>(each(GRADES, list(nullable(grade)))),
  yield: struct<Ruleset['yield']>(each(GRADES, list(number))),
  score: struct<Ruleset['score']>(each(['damage', 'neutral'], number)),
});
