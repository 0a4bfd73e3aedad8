import { describe, expect, test } from 'vitest';
import { STANDARD_SCENARIOS } from '../../../../src/games/helltank/content/scenarios.ts';
import { reachOf } from '../../../../src/games/helltank/rules/movement/reach.ts';
import { watchersOf, waysOut } from '../../../../src/games/helltank/rules/preview/outlook.ts';
import { leave, toggleResting } from '../../../../src/games/helltank/ui/play/actions.ts';
import { letItPass, volleyOf, wait } from '../../../../src/games/helltank/ui/play/modes/pause.ts';
import { parseGame, writeGame } from '../../../../src/helltank.ts';
import { useNotices } from '../../../../src/store/notices.ts';
import { click, pointAt, scopeIn, sessionOf, sessionOn, settle, unit } from './support.ts';

const FAR = unit('c9 tank 2020');
const unitIn = (session, id) => session.snapshot.view.units.find((each) => each.id === id);

describe.each([false, true])('with a distant Referee: %s', (distant) => {
  test('an execution with nothing left to do ends by itself', async () => {
    const session = sessionOf([unit('r1 tank 0912'), FAR], { distant });
    await click(session, '1013');
    expect(session.snapshot.view.executing).toBe('r1');
    await click(session, '0811');
    expect(session.snapshot.status.toAct).toBe('cobalt');
  });

  test('a hex beyond the SMA is reached by evading', async () => {
    const session = sessionOf([unit('r1 tank 1814'), FAR], { distant });
    const { hex } = [...scopeIn(session).inHand.outlook.legs.values()].find(({ evades }) => evades);
    expect(pointAt(session, hex).note).toMatch(/^Evade to .* cannot then fire/);
    await click(session, hex);
    expect(unitIn(session, 'r1')).toMatchObject({ hex, evading: true });
  });
});

test('an execution goes on while a shot or a mine is left', async () => {
  const armed = sessionOf([unit('r1 gun 0912'), unit('c1 tank 1416')]);
  const mining = sessionOf([unit('r1 launcher 0912'), unit('c1 helicopter 2020')]);
  for (const session of [armed, mining]) {
    await click(session, '1114');
    expect(scopeIn(session).inHand.outlook.legs.size).toBe(0);
    expect(session.snapshot.view.executing).toBe('r1');
  }
});

test('a shot shows its line, its modifiers and both chances; a blocked one, the hex that blocks it', () => {
  const session = sessionOf([unit('r1 tank 0911'), unit('c1 ifv 1113'), unit('c2 ifv 1214')]);
  expect(pointAt(session, '1113')).toMatchObject({
    note: 'Tank weapon at IFV c1: 50%, or 17% if it evades (needs 5 or less; die +2 cover; hits 3 in 6).',
    marks: { routes: [{ hexes: ['0911', '1113'] }] },
  });
  expect(pointAt(session, '1214').marks.labels).toEqual([{ hex: '1113', text: 'blocks' }]);
  expect(pointAt(session, '1012').note).toContain('From there it can shoot IFV c1 (50%)');
});

test('an area shot names everyone in it, and one that endangers a friend takes a second pick', async () => {
  const session = sessionOf([
    unit('r1 gun 0911'),
    unit('c1 ifv 1014'),
    unit('r2 tank 1014', { executed: true }),
  ]);
  expect(pointAt(session, '1014').note).toContain(
    'It also attacks your own Tank r2 (50%, or 17% if it evades)',
  );
  await click(session, '1014');
  expect(session.snapshot.view.executing).toBeNull();
  await click(session, '1014');
  expect(session.snapshot.status).toMatchObject({ phase: 'evade', toAct: 'rust' });
});

test('of two paths that cost the same, the less watched is taken', () => {
  const { view, inHand } = scopeIn(sessionOf([unit('r1 raider 0912'), unit('c1 ifv 0909')]));
  const risk = ({ path }) => path.filter((hex) => watchersOf(view, inHand.piece, hex).length > 0).length;
  const pairs = reachOf(view, inHand.piece).map((plain) => [plain, inHand.outlook.legs.get(plain.hex)]);
  expect(pairs.every(([plain, safe]) => safe.ticks === plain.ticks && risk(safe) <= risk(plain))).toBe(true);
  expect(pairs.some(([plain, safe]) => risk(safe) < risk(plain))).toBe(true);
});

test('one press takes a scout to the far edge and off it', async () => {
  const { sides, recon } = STANDARD_SCENARIOS['recon-mission'];
  const session = sessionOf([unit('r1 tank 0810'), FAR], { sides, recon });
  const scope = scopeIn(session);
  const ways = waysOut(scope.view, scope.inHand.piece, scope.inHand.outlook);
  expect(ways).toMatchObject([{ edge: 'west', meaning: 'outward', leg: { hex: '0608' } }]);
  leave(scope, scope.inHand.piece, ways[0]);
  await settle(session);
  expect(session.snapshot.view.reserves).toMatchObject([{ id: 'r1', scouted: true }]);
});

test('Wait asks again at the next hex, and Let it pass does not', async () => {
  const session = sessionOf([
    unit('r1 raider 0608'),
    unit('c1 tank 1012'),
    unit('c2 tank 0912'),
    unit('c3 ifv 0811'),
  ]);
  await click(session, '1011');
  wait(scopeIn(session));
  await settle(session);
  expect([session.snapshot.status.phase, unitIn(session, 'r1').hex]).toEqual(['opFire', '0810']);
  // One Tank's 83% is enough, so the others keep their shots.
  expect(volleyOf(scopeIn(session))).toEqual([{ unit: 'c1', weapon: 1 }]);
  letItPass(scopeIn(session));
  await settle(session);
  expect([session.snapshot.status.phase, unitIn(session, 'r1').hex]).toEqual(['execute', '1011']);
});

test('the rest do nothing for one turn only', async () => {
  const session = sessionOf([unit('r1 tank 0912'), unit('r2 tank 0913'), { ...FAR, executed: true }]);
  toggleResting(scopeIn(session));
  await settle(session);
  expect(session.snapshot.view.turn).toBe(2);
  expect(session.snapshot.view.units.some(({ executed }) => executed)).toBe(false);
});

test('a half-made purchase is saved with the game', async () => {
  const session = sessionOn(STANDARD_SCENARIOS.blockbuster);
  session.match.hotseat.takeSeat('cobalt');
  const notes = {
    ...session.snapshot.notes,
    basket: { units: [{ type: 'adp', group: 0, weapons: ['flak'] }] },
  };
  await session.give([], { notes });
  const read = parseGame(writeGame((await session.match.record()).value));
  expect(read.value.entries.at(-1).notes).toEqual({ cobalt: notes });
});

test('a pick on a distant enemy shows it, and offers to head that way', async () => {
  const session = sessionOf([unit('r1 tank 0912'), FAR]);
  await click(session, '2020');
  expect(session.selection.unit).toBe('c9');
  useNotices.getState().notices.at(-1).action.run();
  await settle(session);
  expect(unitIn(session, 'r1').hex).not.toBe('0912');
});

test('a unit that has yet to enter is told of ground that it can never enter', () => {
  const reserves = [{ id: 'r1', side: 'rust', type: 'hover', turn: 1, edge: 'east' }];
  const session = sessionOf([FAR], { position: { reserves }, distant: true });
  expect(pointAt(session, '0806').note).toContain('has no way into 0806');
  expect(pointAt(session, '0508').note).toContain('cannot get to 0508 in this turn');
});

test('a Helltank whose working weapons have all fired is told so, and not of one that is disabled', () => {
  const spent = unit('r1 helltank 0912', { disabled: [1], used: [2, 3, 4, 5, 6] });
  expect(pointAt(sessionOf([spent, unit('c1 tank 0913')], { distant: true }), '0913').note).toMatch(
    /already fired/,
  );
});
