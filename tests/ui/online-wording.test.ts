import { expect, test } from 'vitest';
import { describeEvents } from '../../src/games/salvage-wars/ui/table/describe-event.ts';
import { act, newGame, STANDARD_SCENARIOS } from '../../src/index.ts';
import { countdownText, isOnLan, limitText, withForfeit } from '../../src/ui/online/wording.ts';

test('a time limit is said in the largest unit that fits it', () => {
  expect([90, 120, 5400, 3600, 259_200].map(limitText)).toEqual([
    '90 seconds',
    '2 minutes',
    '90 minutes',
    '1 hour',
    '3 days',
  ]);
});

test('a countdown shows zero only once the time is up', () => {
  expect([-5, 1, 59_001, 3_599_000, 3_600_000, 183_600_000].map(countdownText)).toEqual([
    '0:00',
    '0:01',
    '1:00',
    '59:59',
    '1 h 0 min',
    '2 d 3 h',
  ]);
});

test('only a private address is said to work on one network alone', () => {
  const hosts = ['10.0.0.5', '192.168.1.20:4977', '172.31.0.1', 'den.local', '172.32.0.1', '10.example.org'];
  expect(hosts.map((host) => isOnLan(`http://${host}/`))).toEqual([true, true, true, true, false, false]);
});

test('the log tells a win on time from a concession', () => {
  const { basic } = STANDARD_SCENARIOS;
  const { events } = act(newGame(basic, 1), { type: 'concede', side: 'cobalt' }).value;
  const lines = withForfeit(describeEvents(events, basic.ruleset), 'cobalt');
  expect(lines.map(({ text }) => text)).toEqual(['Rust wins. Cobalt ran out of time.']);
});
