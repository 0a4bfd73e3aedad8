import type { FileType, Formats } from '../../../core/formats.ts';
import { scenarioMapFaults } from '../../../files/check-map.ts';
import { schemaOf } from '../../../files/shape-schema.ts';
import { writeRuleset, writeScenario } from '../../../files/write.ts';
import type { HelltankTypes } from '../rules/contract.ts';
import { ORDER_SHAPE } from '../rules/orders.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import { describeRuleset, describeScenario, describeState } from './describe.ts';
import { faultsOf, problemsOf, rulesetProblems } from './problems/problems.ts';
import { whyUnfit } from './read/event-fits.ts';
import { event } from './read/events.ts';
import { notes, notesFault } from './read/notes.ts';
import { readRuleset } from './read/ruleset.ts';
import { readScenario } from './read/scenario.ts';

export const RULESET_TYPE: FileType<Ruleset> = {
  read: (data) => readRuleset(data),
  problems: rulesetProblems,
  write: writeRuleset,
  describe: describeRuleset,
};

export const FORMATS: Formats<HelltankTypes> = {
  scenario: {
    read: readScenario,
    problems: problemsOf,
    draftErrors: scenarioMapFaults,
    write: writeScenario,
    describe: describeScenario,
  },
  otherKinds: { ruleset: RULESET_TYPE },
  scenarioFaults: faultsOf,
  order: schemaOf(ORDER_SHAPE),
  event,
  notes,
  describeState,
  notesFault,
  whyUnfit,
};
