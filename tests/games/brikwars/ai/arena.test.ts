import { expect, test } from 'vitest';
import {
  arenaSeries,
  entrantRate,
  isVictory,
  timesObeyed,
} from '../../../../src/games/brikwars/ai/simulate/arena.ts';
import { NO_GAMES } from '../../../../src/games/brikwars/ai/simulate/report.ts';
import { SIMULATOR } from '../../../../src/games/brikwars/ai/simulate/simulator.ts';
import { recordFight } from '../../../../src/games/brikwars/ai/simulate/watched-fight.ts';
import { firstDifference } from '../../../../src/games/brikwars/api/shared.ts';
import { LADDER, ROOKIE } from '../../../../src/games/brikwars/content/arena/ladder.ts';
import { ARMIES } from '../../../../src/games/brikwars/content/armies.ts';
import { DESIGNS } from '../../../../src/games/brikwars/content/designs.ts';
import { STANDARD_RULESET } from '../../../../src/games/brikwars/content/standard-ruleset.ts';
import { problemsOf } from '../../../../src/games/brikwars/files/problems/problems.ts';
import {
  entryOf,
  entryProblemsOf,
  MOST_IN_ARENA,
} from '../../../../src/games/brikwars/rules/design/arena-entry.ts';
import { addTallies } from '../../../../src/match/simulate/tally.ts';
import { CHALLENGERS } from './challengers.ts';

const enter = (entrant, limit = 200) => entryOf(entrant, limit, STANDARD_RULESET);
const faults = (army) => entryProblemsOf(army, STANDARD_RULESET).map(({ message }) => message);

function run(entrant, opponent, fights: number) {
  const series = arenaSeries(entrant, opponent);
  return Array.from({ length: fights }, (_, n) => SIMULATOR.play(series, n)).reduce(addTallies);
}

test.each(LADDER)('$army.name is legal, and a legal army within its limit beats it', ({ id, army }) => {
  const entrant = enter(CHALLENGERS[id], army.limit);
  expect([...faults(army), ...faults(entrant), ...problemsOf(arenaSeries(entrant, army).scenario)]).toEqual(
    [],
  );
  expect(entrantRate(run(entrant, army, 20)).low).toBeGreaterThan(0.5);
});

test('the Rookie loses its first fights, and the count shows that it never fires', () => {
  const { army } = LADDER[0];
  const entrant = enter(ROOKIE, army.limit);
  const tally = run(entrant, army, 5);
  const { obeyed, idle } = timesObeyed(entrant, tally, 0, 0, 1);
  expect(tally.wins.cobalt).toBeGreaterThan(tally.wins.rust);
  expect([obeyed > 0, idle]).toEqual([true, obeyed]);
});

test('a single design enters with as many copies as fit', () => {
  expect(enter(DESIGNS.gnat, 120).machines).toEqual([{ count: 3, design: DESIGNS.gnat }]);
  expect(enter(DESIGNS.terrier, 100_000).machines[0].count).toBe(MOST_IN_ARENA);
});

test.each([
  [enter(DESIGNS.rifleman), 'It has troopers, and the arena is for Brains. Field only robots'],
  [
    enter(DESIGNS.skeeter),
    '“Skeeter” is an ordinary vehicle, which cannot have a Brain. Build it as a robot.',
  ],
  [enter({ ...DESIGNS.gnat, brains: [] }), '“Gnat” has no Brain. Add a Brain'],
  [
    enter(DESIGNS.grandDuchess),
    '“Grand Duchess” has a crew, and no one may be at the controls. Take its pilot',
  ],
  [enter(DESIGNS.gnat, 30), 'It costs 38 points, and this fight allows 30. Cut 8 points'],
  [enter({ ...DESIGNS.gnat, torso: { ...DESIGNS.gnat.torso, power: 8 } }), 'Power 8 needs Size 64'],
  [enter({ ...ARMIES['tin-parade'], machines: [] }), 'The army is empty. Add a robot that has a Brain.'],
  [
    enter({ ...ARMIES['tin-parade'], machines: [{ count: 61, design: DESIGNS.terrier }] }, 5000),
    'Leave out 1.',
  ],
])('an army that may not enter is told why, and what would mend it: %#', (army, words) => {
  expect(faults(army)).toEqual([expect.stringContaining(words)]);
});

test('each line’s use is counted over every copy, with the times that nothing came of it', () => {
  const nearest = { pick: 'nearest', target: 'any' };
  const sitter = (program) => ({ ...DESIGNS.terrier, brains: [{ skill: '1d6', drives: true, program }] });
  const idle = sitter([
    { when: [{ kind: 'turnReached', turn: 11 }], action: { kind: 'stay' } },
    { when: [], action: { kind: 'strike', ...nearest } },
    { when: [], action: { kind: 'fire', ...nearest } },
  ]);
  const runner = sitter([{ when: [], action: { kind: 'charge', ...nearest } }]);
  const machines = [
    { count: 1, design: runner },
    { count: 2, design: idle },
  ];
  const army = { ...enter(idle), machines };
  // No one fires, so both fights last all 15 turns.
  const tally = run(army, enter(sitter([]), 20), 2);
  expect([0, 'move', 1, 2].map((line) => timesObeyed(army, tally, 1, 0, line))).toEqual([
    { obeyed: 20, idle: 20 },
    { obeyed: 40, idle: 40 },
    { obeyed: 60, idle: 60 },
    { obeyed: 0, idle: 0 },
  ]);
  const charges = timesObeyed(army, tally, 0, 0, 0);
  expect(charges.obeyed).toBe(30);
  expect(charges.idle).toBeLessThan(27);
});

test('a fight to watch has an order for each robot’s turn, and plays again as recorded', () => {
  const { army } = LADDER[2];
  const record = recordFight(enter(DESIGNS.gnat, army.limit), army, 3);
  const side = record.entries[0].order.model[0];
  expect(record.entries.slice(0, 3).map(({ order }) => order)).toEqual(
    [1, 2, 3].map((n) => ({ type: 'obey', model: side + n })),
  );
  expect(record.entries.at(-1).events.at(-1).type).toBe('GameEnded');
  expect(firstDifference(record)).toBeNull();
});

test('only a whole run with more wins than losses beats an opponent', () => {
  const tally = (rust, cobalt, draw) => ({
    ...NO_GAMES,
    games: rust + cobalt + draw,
    wins: { rust, cobalt, draw },
  });
  expect([tally(50, 49, 1), tally(50, 50, 0), tally(99, 0, 0)].map(isVictory)).toEqual([true, false, false]);
});
