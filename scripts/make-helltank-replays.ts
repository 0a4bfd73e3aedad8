// Remakes Helltank's two examples of play in public/replays: `npm run make-helltank-replays`.
import { readFileSync } from 'node:fs';
import { seedRolling } from '../src/core/dice.ts';
import { readScenario } from '../src/games/helltank/files/read/scenario.ts';
import { HELLTANK } from '../src/games/helltank/game.ts';
import { dodgers } from '../src/games/helltank/rules/combat/fire.ts';
import { moverOf } from '../src/games/helltank/rules/combat/op-fire.ts';
import { buildHistory } from '../src/match/history.ts';
import { HOTSEAT, startRecord } from '../src/match/record.ts';
import { writeExamples } from './example-games.ts';

const BRIEFS = [
  {
    id: 'helltank-example-1',
    about: 'One turn of Helltank in Period E: evasion, OpFire and a fight in a town.',
    briefing:
      'The first turn that the printed rulebook narrates, with its moves and its dice. Watch a Raider evade in vain, and a helicopter fly into an MTT’s OpFire. The last seven units never execute, as in the book.',
  },
  {
    id: 'helltank-example-2',
    about: 'One turn of Helltank in Period G: the great machine fires five of its weapons.',
    briefing:
      'The second turn that the printed rulebook narrates. A Helltank destroys four units in one execution, and nearly its own IFV. Here the MTT’s hits do 2 Damage Points: the book miscounts the range, and gives 4.',
  },
];

const { rules } = HELLTANK;
const { examples } = JSON.parse(
  readFileSync(new URL('../tests/games/helltank/data/examples.json', import.meta.url), 'utf8'),
);

/** A counter has room only for an id such as r3. */
function withShortIds(example) {
  const { units } = example.scenario.position;
  const ids = new Map(
    units.map((unit) => [
      unit.id,
      `${unit.side[0]}${units.filter(({ side }) => side === unit.side).indexOf(unit) + 1}`,
    ]),
  );
  return JSON.parse(JSON.stringify(example), (_key, value) => ids.get(value) ?? value);
}

function replyTo(state, { opFire, dodge = [] }) {
  if (state.phase === 'opFire')
    return { type: 'opFire', shots: opFire?.at === moverOf(state).hex ? opFire.shots : [] };
  return { type: 'dodge', units: dodgers(state).flatMap(({ id }) => (dodge.includes(id) ? [id] : [])) };
}

/** The seed gives the two dice of the initiative, and a `Reseeded` event the rest. */
function recordOf({ scenario, dice, steps }, briefing: string) {
  const seed = seedRolling(dice.slice(0, 2));
  const start = startRecord(rules, readScenario({ ...scenario, briefing }), seed, {
    name: scenario.name,
    ...HOTSEAT,
  });
  const entries = [{ order: null, events: [{ type: 'Reseeded', seed, dice: dice.slice(2) }] }];
  const { state } = buildHistory(rules, { ...start, entries }).at(1);
  for (const step of steps) {
    for (let order = step.order; order; order = state.pause && replyTo(state, step)) {
      const result = rules.act(state, order);
      if (!result.ok) throw new Error(result.error.message);
      entries.push({ order, events: result.value });
    }
  }
  return { ...start, entries };
}

writeExamples(
  HELLTANK,
  BRIEFS.map(({ id, about, briefing }, n) => ({
    id,
    about,
    record: recordOf(withShortIds(examples[n]), briefing),
  })),
);
