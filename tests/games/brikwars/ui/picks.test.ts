import { expect, test } from 'vitest';
import { DESIGNS } from '../../../../src/games/brikwars/content/designs.ts';
import { PLAIN_SCENARIO } from '../../../../src/games/brikwars/content/scenarios.ts';
import { endPhase, toggleTactic } from '../../../../src/games/brikwars/ui/play/actions.ts';
import { turnTo } from '../../../../src/games/brikwars/ui/play/facing.ts';
import { at, BYSTANDER, EAST, man, scenarioOf, SOUTHEAST, truck, wall, WEST } from '../battle/table.ts';
import { sitAt } from './support.ts';

const { rifleman, grenadier, skeeter, magpie } = DESIGNS;
const moving = (setting) => sitAt(scenarioOf({ cobalt: [BYSTANDER], ...setting }));
const fighting = (setting) => moving({ ...setting, position: { phase: 'combat' } });
const typesIn = (table) => table.events().map(({ type }) => type);

test('a squad moves in two picks, and fires in one more', async () => {
  const table = moving({
    rust: [
      [rifleman, at(0)],
      [rifleman, at(0, 1)],
      [man(), at(1, -1)],
    ],
    cobalt: [[truck(), at(12)]],
  });
  await table.click(at(0));
  expect(table.pointAt(at(4)).note).toMatch(/^Squad moves to \d+\. From there it can attack .* \(.+%\)\.$/);
  await table.click(at(4));
  expect(table.session.snapshot.view.models.filter(({ moved }) => moved)).toHaveLength(3);
  await table.session.give([{ type: 'endPhase' }]);
  await table.click(at(12));
  expect(
    table
      .events()
      .filter(({ type }) => type === 'Attacked')
      .map(({ model }) => model),
  ).toEqual(['r1', 'r2']);
});

test('a second pick parts a trooper from its squad', async () => {
  const table = moving({
    rust: [
      [man(), at(0)],
      [man(), at(0, 1)],
    ],
  });
  await table.click(at(0), at(0), at(3));
  expect([table.model('r1').hex, table.model('r2').moved]).toEqual([at(3), false]);
});

test('a move that ends with no target says where the enemy is', async () => {
  const table = moving({ rust: [[man(), at(30)]], cobalt: [[man(), at(2)]] });
  await table.click(at(30));
  expect(table.pointAt(at(27)).note).toContain('the nearest enemy is 25″ to the west.');
});

test('a pick of a carrier looks at it, and boards no one', async () => {
  const table = moving({
    rust: [
      [man(), at(0)],
      [truck({ riders: 2 }), at(2)],
    ],
  });
  await table.click(at(0));
  expect(table.pointAt(at(2)).note).toContain('press “Board”');
  await table.click(at(2));
  expect([table.session.selection.model, table.events()]).toEqual(['r2', []]);
});

test('a machine ends its move with its guns on the enemy, and can then be turned in the same undo step', async () => {
  const table = moving({ rust: [[skeeter, at(9)]], cobalt: [[man(), at(20)]] });
  await table.click(at(9), at(6));
  expect(table.model('r1')).toMatchObject({ hex: at(6), facing: EAST });
  await turnTo(table.scope(), table.model('r1'), SOUTHEAST);
  expect(table.model('r1')).toMatchObject({ hex: at(6), facing: SOUTHEAST });
  await table.session.undo();
  expect(table.model('r1')).toMatchObject({ hex: at(9), moved: false });
});

test('a shot shows each modifier and the exact odds before the roll', async () => {
  const table = fighting({ rust: [[skeeter, at(0)]], cobalt: [[man(), at(6)]], terrain: { woods: [at(6)] } });
  await table.click(at(0));
  // 4 faces of 6 hit, and 9 of 10 then beat the Armor.
  expect(table.pointAt(at(6)).note).toMatch(
    /: 60% to kill\.\nMk1 Laser: Skill 1d6 −1 \(cover\) must reach 2, so 67% to hit; Damage 1d10\+4 must beat Armor 5\.$/,
  );
});

test('a shot that cannot be made shows what blocks it, or the arc', async () => {
  const table = fighting({
    rust: [[skeeter, at(6)]],
    cobalt: [
      [man(), at(12)],
      [man(), at(1)],
    ],
    scenery: [wall([at(9)])],
  });
  await table.click(at(6));
  expect(table.pointAt(at(12)).marks.labels).toEqual([{ hex: at(9), text: 'blocks' }]);
  expect(table.pointAt(at(1)).note).toContain('outside the arc');
  expect(table.pointAt(at(9)).note).toMatch(/^Fire at the Wall: .*\+3 \(a whole building\)/s);
});

test('a blast that endangers friends takes a second pick', async () => {
  const table = fighting({
    rust: [
      [grenadier, at(0)],
      [man(), at(3)],
    ],
    cobalt: [[man(), at(4)], BYSTANDER],
  });
  await table.click(at(0), at(0));
  toggleTactic(table.scope(), {
    kind: 'weapon',
    weapon: grenadier.weapons.findIndex(({ weapon }) => /Grenade/.test(weapon)),
  });
  expect(table.pointAt(at(4)).note).toContain('The blast endangers your own');
  await table.click(at(4));
  expect(table.events()).toEqual([]);
  await table.click(at(4));
  expect(table.events()[0]).toMatchObject({ type: 'Attacked', kind: 'throw' });
});

test('a ram shows what both sides stand to suffer', async () => {
  const table = moving({
    rust: [[truck(), at(0)]],
    cobalt: [[truck(), at(6), { facing: WEST }], BYSTANDER].toReversed(),
  });
  await table.click(at(0));
  toggleTactic(table.scope(), { kind: 'ram' });
  expect(table.pointAt(at(6)).note).toMatch(
    /head on\.\n.* takes Damage 6d10\+8 .*\nYour .* takes Damage 6d10\+8 /,
  );
  await table.click(at(6));
  expect(typesIn(table)).toContain('Collided');
});

test('a bomb falls only on a hex that was flown over', async () => {
  const table = moving({ rust: [[magpie, at(0)]], cobalt: [[man(), at(5)], BYSTANDER] });
  await table.click(at(0), at(12));
  toggleTactic(table.scope(), {
    kind: 'bomb',
    weapon: magpie.weapons.findIndex(({ weapon }) => /Bomb/.test(weapon)),
  });
  expect(table.pointAt(at(14)).note).toContain('has not flown over');
  await table.click(at(5));
  expect(table.events()[1]).toMatchObject({ type: 'Attacked', kind: 'bomb', target: 'c1' });
});

test('a side of Brains is not told that it has no target', () => {
  expect(fighting({ rust: [[DESIGNS.terrier, at(0)]], cobalt: [[man(), at(5)]] }).prompt()).toMatch(
    /^You have only Brains/,
  );
});

test('a turn does not end unasked while someone could still attack', () => {
  const table = fighting({ rust: [[rifleman, at(0)]], cobalt: [[man(), at(5)]] });
  endPhase(table.scope());
  expect(table.session.selection.ending).toBe(true);
});

test('each pick of a deployment places the next model, and a placed one can be shifted', async () => {
  const table = sitAt({
    ...PLAIN_SCENARIO,
    armies: { rust: PLAIN_SCENARIO.armies.cobalt, cobalt: PLAIN_SCENARIO.armies.cobalt },
  });
  await table.session.give([{ type: 'choose', take: 'first' }]);
  const { view } = table.scope();
  const [[first, last]] =
    view.side === view.north ? view.scenario.map.rows : view.scenario.map.rows.toReversed();
  const between = String(Number(first) + 1010).padStart(4, '0');
  await table.click(first, last, first, between);
  expect(table.scope().view.models.map(({ hex }) => hex)).toEqual([between, last]);
  expect(table.prompt()).toContain('Terrier 1');
});
