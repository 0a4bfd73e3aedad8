import type { FileType, Formats } from '../../../core/formats.ts';
import { scenarioMapFaults } from '../../../files/check-map.ts';
import { struct } from '../../../files/schema.ts';
import { schemaOf } from '../../../files/shape-schema.ts';
import { flag } from '../../../files/values.ts';
import { writeRuleset, writeScenario } from '../../../files/write.ts';
import type { BrikWarsTypes } from '../rules/contract.ts';
import { ORDER_SHAPE } from '../rules/orders.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Notes } from '../rules/unattended.ts';
import { describeRuleset, describeScenario, describeState } from './describe.ts';
import { faultsOf, problemsOf, rulesetProblems } from './problems/problems.ts';
import { event, whyUnfit } from './read/events.ts';
import { readRuleset } from './read/ruleset.ts';
import { readScenario } from './read/scenario.ts';
import { OTHER_KINDS } from './workshop-types.ts';

export const RULESET_TYPE: FileType<Ruleset> = {
  read: (data) => readRuleset(data),
  problems: rulesetProblems,
  write: writeRuleset,
  describe: describeRuleset,
};

export const FORMATS: Formats<BrikWarsTypes> = {
  scenario: {
    read: readScenario,
    problems: problemsOf,
    draftErrors: scenarioMapFaults,
    write: writeScenario,
    describe: describeScenario,
  },
  otherKinds: { ...OTHER_KINDS, ruleset: RULESET_TYPE },
  scenarioFaults: faultsOf,
  order: schemaOf(ORDER_SHAPE),
  event,
  notes: struct<Notes>({ unattended: flag }),
  describeState,
  whyUnfit,
};
