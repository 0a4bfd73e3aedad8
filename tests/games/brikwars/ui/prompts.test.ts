import { expect, test } from 'vitest';
import { DESIGNS } from '../../../../src/games/brikwars/content/designs.ts';
import { PLAIN_SCENARIO } from '../../../../src/games/brikwars/content/scenarios.ts';
import { toggleTactic } from '../../../../src/games/brikwars/ui/play/actions.ts';
import { modeOf } from '../../../../src/games/brikwars/ui/play/modes/mode-of.ts';
import { select } from '../../../../src/games/brikwars/ui/play/selection.ts';
import { at, BYSTANDER, kitted, man, scenarioOf } from '../battle/table.ts';
import { sitAt } from './support.ts';

const { lunchbox, rifleman, sergeant, terrier, tollBooth } = DESIGNS;
const moving = (setting) => sitAt(scenarioOf({ cobalt: [BYSTANDER], ...setting }));
const fighting = (setting) => moving({ ...setting, position: { phase: 'combat' } });
const ringsOf = (table) => modeOf(table.scope()).marks.zones.find(({ pattern }) => pattern === 'ring').hexes;

/** No fist can harm it, so a brawl between two of them goes on. */
const tough = kitted(['Body Armor']);
const brawl = (fellow) =>
  fighting({
    rust: [
      [tough, at(0)],
      [fellow, at(-3)],
    ],
    cobalt: [[tough, at(1)], BYSTANDER],
  });

test('a trooper that has moved loses its ring, though its squad still waits', async () => {
  const table = moving({
    rust: [
      [man(), at(0)],
      [man(), at(0, 1)],
    ],
  });
  await table.click(at(0), at(0), at(3));
  expect(ringsOf(table)).toEqual([at(0, 1)]);
});

test('so does one that has fought', async () => {
  const table = brawl(rifleman);
  await table.click(at(0), at(0), at(1));
  expect(ringsOf(table)).toEqual([at(-3)]);
});

test('after a squad’s attack, the prompt speaks of the squad', async () => {
  const table = brawl(man());
  await table.click(at(0), at(1));
  expect(table.prompt()).toMatch(/^The rest of Squad have no target\./);
});

test('a trooper in close combat is told how to break off', async () => {
  const table = brawl(man());
  await table.click(at(0), at(1));
  await table.session.give([{ type: 'endPhase' }]);
  await table.click(at(1));
  expect(table.prompt()).toContain('Pick it again to break off.');
  await table.click(at(1));
  expect(table.prompt()).toContain('Pick a hex to break off');
});

test('a chosen weapon that reaches no one says how to get the others back', async () => {
  const table = fighting({ rust: [[sergeant, at(0)]], cobalt: [[man(), at(5)]] });
  await table.click(at(0));
  toggleTactic(table.scope(), { kind: 'fight' });
  expect(table.prompt()).toBe(
    'Sergeant can attack no enemy that way. Press “Close combat” again to use any weapon.',
  );
});

test('a pick of a building’s counter attacks the building', async () => {
  const table = fighting({ rust: [[rifleman, at(0)]], cobalt: [BYSTANDER, [tollBooth, at(6)]] });
  await table.click(at(0));
  expect(table.pointAt(at(6)).note).toMatch(/^Fire at Toll Booth/);
});

test('a robot that has obeyed says so, even if it stayed where it was', async () => {
  const table = moving({
    rust: [
      [man(), at(0, 2)],
      [terrier, at(0)],
    ],
    cobalt: [[man(), at(5)]],
  });
  await table.click(at(0));
  expect(table.prompt()).toMatch(/^Terrier is driven by its Brain/);
  await table.session.give([{ type: 'obey', model: 'r2' }]);
  expect(table.prompt()).toMatch(/^Terrier has obeyed/);
});

test('a swap rings those that the model can change places with', async () => {
  const table = sitAt(PLAIN_SCENARIO);
  const setUp = [{ type: 'autoDeploy' }, { type: 'endPhase' }];
  for (const order of [{ type: 'choose', take: 'first' }, ...setUp, ...setUp])
    await table.session.give([order]);
  const { models, side } = table.scope().view;
  const [first, ...rest] = models.filter((model) => model.side === side).map(({ hex }) => hex);
  await table.click(first);
  expect(ringsOf(table)).toEqual(rest);
});

test('a rider is warned that getting out costs its carrier’s move', async () => {
  const table = moving({
    rust: [
      [man(), at(0)],
      [lunchbox, at(0)],
    ],
  });
  select(table.session, { model: 'r1' });
  expect(table.pointAt(at(2)).note).toContain('Getting out costs Lunchbox its move.');
  await table.click(at(2));
  expect(table.model('r2').moved).toBe(true);
});
