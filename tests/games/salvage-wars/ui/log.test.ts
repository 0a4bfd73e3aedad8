import { expect, test } from 'vitest';
import { describeEvents, resultText } from '../../../../src/games/salvage-wars/ui/table/describe-event.ts';
import { eventsFor, STANDARD_SCENARIOS } from '../../../../src/index.ts';
import { randomGame } from '../../../support/random-game.ts';

const { ruleset } = STANDARD_SCENARIOS.advanced;

test('the log reads the same whoever’s events it is given, in whole sentences', () => {
  for (const { events } of randomGame({ ...STANDARD_SCENARIOS.advanced, builtMissiles: true }, 5)) {
    const lines = describeEvents(eventsFor(events, 'all'), ruleset);
    expect(describeEvents(eventsFor(events, 'public'), ruleset)).toEqual(lines);
    for (const { text } of lines) expect(text).not.toMatch(/undefined|null|NaN|\[object/);
  }
});

test.each([
  ['DE', true, 'c1', 'JB', 'target destroyed'],
  ['DR', true, 'c1', 'DB', 'no effect'],
  ['AE', false, 'c1', 'JB', 'no effect'],
  ['DE', true, 'cobalt-bcpc', 'complex', '2 damage'],
  ['DR', true, 'neutral', 'complex', 'no effect'],
  ['DE', true, 'neutral', 'complex', 'captured'],
] as const)('%s (by BOPPERs: %s) against %s, a %s, reads "%s"', (result, byBoppers, id, type, text) => {
  expect(resultText(result, byBoppers, { id, type }, ruleset)).toBe(text);
});
