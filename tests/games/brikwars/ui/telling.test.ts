import { expect, test } from 'vitest';
import { animationFor } from '../../../../src/games/brikwars/art/animation.ts';
import { counterOf } from '../../../../src/games/brikwars/art/counter.ts';
import { DESIGNS } from '../../../../src/games/brikwars/content/designs.ts';
import { PLAIN_SCENARIO } from '../../../../src/games/brikwars/content/scenarios.ts';
import { drawTable } from '../../../../src/games/brikwars/content/table-drawing.ts';
import { BRIKWARS_RULES as rules } from '../../../../src/games/brikwars/rules/contract.ts';
import { diceIn } from '../../../../src/games/brikwars/rules/events.ts';
import { newGame } from '../../../../src/games/brikwars/rules/new-game.ts';
import { modeOf } from '../../../../src/games/brikwars/ui/play/modes/mode-of.ts';
import { scopeOf } from '../../../../src/games/brikwars/ui/play/scope.ts';
import { SELECTION_RULES } from '../../../../src/games/brikwars/ui/play/selection.ts';
import { describeEvents } from '../../../../src/games/brikwars/ui/table/describe-event.ts';
import { hexText } from '../../../../src/games/brikwars/ui/table/phrases.ts';
import { troubleOf } from '../../../../src/games/brikwars/ui/table/troubles.ts';
import { hexesOfMap } from '../../../../src/hex/grid.ts';
import { chanceFrom, randomArmy } from '../battle/random-army.ts';
import { at, BYSTANDER, fighting, fire, man, moving } from '../battle/table.ts';

test('the log gives a shot’s dice, its sums and what came of it', () => {
  const table = fighting({
    rust: [[DESIGNS.skeeter, at(0)]],
    cobalt: [[DESIGNS.rifleman, at(6)], BYSTANDER],
    terrain: { woods: [at(6)] },
  });
  expect(describeEvents(table.do(fire('r1', 'c1'), [3, 9]), table.state.scenario)).toMatchObject([
    { text: 'Skeeter fires its Mk1 Laser at Rifleman: Skill 3 −1 against 2, a hit.', dice: [3], faces: [6] },
    { text: 'Damage 13 (1d10+4) beats Armor 5 of Rifleman.', dice: [9], faces: [10] },
    { text: 'Rifleman is killed.', side: 'cobalt' },
  ]);
});

test('a robot shows the line that it has obeyed', () => {
  const table = moving({ rust: [[DESIGNS.terrier, at(0)]], cobalt: [[man(), at(30)]] });
  const { key } = counterOf(table.state, table.model('r1'));
  expect(describeEvents(table.end(), table.state.scenario)[0].text).toMatch(
    /^Terrier obeys line 1: “Move into/,
  );
  expect(hexText(table.state, table.model('r1').hex)).toMatch(
    /Line 1: Move into firing range of the nearest enemy$/,
  );
  expect(
    [key, counterOf(table.state, table.model('r1')).key].map((each) => each.includes('"line":"1"')),
  ).toEqual([false, true]);
});

test('a Ker-Pow result is told with the numbers of the ruleset in play', () => {
  const { state, model } = moving({ rust: [[DESIGNS.harvestman, at(0)]] });
  const { ruleset } = state.scenario;
  const scenario = { ...state.scenario, ruleset: { ...ruleset, battle: { ...ruleset.battle, smoke: -5 } } };
  const event = {
    type: 'KerPow',
    model: 'r1',
    margin: 1,
    roll: { total: 2, formula: '1d20', faces: [2] },
    result: 'smoke',
  };
  expect(describeEvents([event], scenario)[0].text).toContain('at −5 Skill');
  expect(troubleOf({ ...state, scenario }, model('r1'), { kind: 'smoking' }).effect).toContain('at −5 Skill');
});

test('each kind of visible damage changes a counter', () => {
  const { state, model } = moving({ rust: [[DESIGNS.harvestman, at(0)]] });
  const changes = [
    {},
    { prone: true },
    { lost: [0] },
    ...[
      { kind: 'smoking' },
      { kind: 'limbLost', limb: 0 },
      { kind: 'limbLimp', limb: 0 },
      { kind: 'crewDead' },
    ].map((damage) => ({ damage: [damage] })),
  ];
  expect(new Set(changes.map((change) => counterOf(state, { ...model('r1'), ...change }).key)).size).toBe(
    changes.length,
  );
});

const table = drawTable('small', 'Small', [
  '. . . . . . . . . . . .',
  '. . . . . . . . . . . .',
  '. . . . . . . . . . w .',
  '~ . . . . . . r . . . .',
  '^ . . - - . . . . . S S',
]);
const TACTICS = [
  null,
  null,
  { kind: 'ram' },
  { kind: 'jump' },
  { kind: 'fight' },
  { kind: 'weapon', weapon: 0 },
];
const SEEDS = Array.from({ length: Number(process.env.BATTLES ?? 3) }, (_, n) => n + 1);

test.each(SEEDS)(
  'random battle %i is told in whole words, and the map offers only what the rules allow',
  (seed) => {
    const armies = { rust: randomArmy(seed), cobalt: randomArmy(-seed) };
    const scenario = { ...PLAIN_SCENARIO, ...table, armies, depth: 4, lastTurn: 4 };
    const state = newGame(scenario, seed);
    const { pick } = chanceFrom(seed);
    const words = [];
    while (!state.outcome) {
      const view = rules.viewFor(state, 'public');
      const selection = {
        ...SELECTION_RULES.initial(null),
        model: pick(view.models)?.id ?? null,
        alone: pick([true, false]),
        tactic: pick(TACTICS),
      };
      const session = {
        give: ([order]) => expect(rules.act(rules.copy(state), order)).toMatchObject({ ok: true }),
        changeSelection() {},
      };
      const mode = modeOf(scopeOf(session, { view, own: view, status: rules.status(view) }, selection));
      for (const hex of [pick(hexesOfMap(scenario.map)), pick(view.models)?.hex].filter(Boolean)) {
        const intent = mode.intent({ hex });
        if (intent.commits) intent.run();
        words.push(mode.prompt, intent.note);
      }
      const events = rules.act(
        state,
        pick(rules.legalOrders(view).filter(({ type }) => type !== 'concede')),
      ).value;
      const lines = describeEvents(events, scenario);
      // The screen holds a result back only while its lines have dice.
      expect(lines.some(({ dice }) => dice.length > 0)).toBe(events.some((event) => diceIn(event) > 0));
      expect(
        animationFor(events, view)
          .actors.flatMap(({ frames }) => frames)
          .some(({ x, at: time }) => Number.isNaN(x + time)),
      ).toBe(false);
      words.push(...lines.map(({ text }) => text));
    }
    expect(
      words.filter((text) => text === '' || /undefined|NaN|null|false|\.\.|\b[rcs]\d+\b/.test(text)),
    ).toEqual([]);
  },
);
