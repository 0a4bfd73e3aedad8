import { describe, expect, test } from 'vitest';
import { ORIGINAL_SCENARIOS } from '../../../../src/games/salvage-wars/content/original/index.ts';
import { FORMATS } from '../../../../src/games/salvage-wars/files/formats.ts';
import { problemsOf } from '../../../../src/games/salvage-wars/files/problems/problems.ts';
import { parseScenario } from '../../../../src/games/salvage-wars/files/read/read-file.ts';
import { SALVAGE_SHAPE } from '../../../../src/games/salvage-wars/ui/editor/edits/shape.ts';
import { scenarioForm } from '../../../../src/store/editor/scenario-form.ts';

test('there are three scenarios of our own', () => {
  expect(ORIGINAL_SCENARIOS.map(({ id }) => id)).toEqual(['last-stand', 'wreck-rush', 'mall-raid']);
});

describe.each(ORIGINAL_SCENARIOS)('$id', (scenario) => {
  test('goes through the editor and its export unchanged', () => {
    const form = scenarioForm(SALVAGE_SHAPE, FORMATS.scenario, 'scenario');
    const exported = FORMATS.scenario.write(form.content(form.open(scenario)));
    expect(parseScenario(exported)).toEqual({ ok: true, value: scenario });
  });

  test('has no problem, and says that it is ours', () => {
    expect(problemsOf(scenario)).toEqual([]);
    expect(scenario.briefing).toContain('of our own');
  });
});
