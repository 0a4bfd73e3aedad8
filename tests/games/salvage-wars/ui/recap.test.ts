import { expect, test } from 'vitest';
import { sceneryOf } from '../../../../src/art/traces.ts';
import { tracesOf } from '../../../../src/games/salvage-wars/art/battles.ts';
import { counterOf } from '../../../../src/games/salvage-wars/art/pieces.ts';
import { SALVAGE_WARS } from '../../../../src/games/salvage-wars/game.ts';
import { headlinesOf } from '../../../../src/games/salvage-wars/ui/play/recap.ts';
import { describeEvents } from '../../../../src/games/salvage-wars/ui/table/describe-event.ts';
import { standingOf } from '../../../../src/games/salvage-wars/ui/table/standing.ts';
import { LocalMatch } from '../../../../src/store/local-match.ts';
import { enemyTurnOf } from '../../../../src/ui/play/enemy-turn.ts';
import { skirmish } from '../../../support/skirmish.ts';

const END = { type: 'endPhase' };
const screen = { describe: (events, { ruleset }) => describeEvents(events, ruleset) };

/** Rust plays these orders and ends its turn; this is what Cobalt then finds. */
async function afterRust(position, orders) {
  const kept = { record: skirmish(position), save: async () => 'saved' };
  const match = new LocalMatch(SALVAGE_WARS.rules, kept, () => new Promise(() => {}));
  expect(await match.send({ type: 'orders', orders: [...orders, END] })).toMatchObject({ ok: true });
  const snapshot = match.getSnapshot();
  const { from, to } = enemyTurnOf(screen, snapshot);
  const events = snapshot.log.slice(from, to).flat();
  const { view } = snapshot;
  return { view, events, headlines: headlinesOf(events, view, 'cobalt').map(({ text }) => text) };
}

const SKIRMISH = [
  { type: 'move', unit: 'r3', path: ['1725'] },
  END,
  { type: 'attack', attackers: ['r2'], target: 'c1' },
];

test('the recap has the attack and the program that it revealed, and the map keeps the move and the battle', async () => {
  const { headlines, events } = await afterRust({}, SKIRMISH);
  expect(headlines).toEqual([
    expect.stringMatching(/^RB c1 .* JB r2 \(1:1\)\.$/),
    'Rust’s JBs turn out to hunt RBs.',
  ]);
  const { trails, pins } = sceneryOf(tracesOf(events));
  expect([trails[0].hexes, pins.length]).toEqual([['1726', '1725'], 1]);
});

test('a counter shows its prey only where the viewer may know it', async () => {
  const { view } = await afterRust({}, SKIRMISH);
  const keyOf = (id) =>
    counterOf(
      view,
      view.units.find((unit) => unit.id === id),
    ).key;
  expect(keyOf('r1')).toContain(' RB ');
  expect(keyOf('c2')).not.toContain(' JB ');
});

test.each([
  ['cobalt', 'Your control falls to 8: you must scrap 4.'],
  ['rust', 'When this game turn ends, your control falls to 8: you will have to scrap 4.'],
])('when %s plays first, the recap of a storming leads with what it costs', async (first, lead) => {
  const stormers = ['2012', '2012', '1810', '1810'].map((hex, n) => ({
    id: `r${n + 1}`,
    side: 'rust',
    type: 'DB',
    hex,
  }));
  const idle = Array.from({ length: 12 }, (_, n) => ({
    id: `c${n + 1}`,
    side: 'cobalt',
    type: 'SB',
    hex: '1911',
  }));
  const complexes = [
    { side: 'rust', grade: 'inferior', hex: '1928', rp: 12 },
    { side: 'cobalt', grade: 'inferior', hex: '1911', rp: 9, damage: 3 },
  ];
  const { headlines, view } = await afterRust(
    { first, phase: 'attack', complexes, units: [...stormers, ...idle] },
    [{ type: 'attack', attackers: stormers.map(({ id }) => id), target: 'cobalt-bcpc' }],
  );
  expect(headlines.slice(0, 2)).toEqual([
    lead,
    expect.stringMatching(/^Cobalt’s BCPC takes \d damage from DB r1/),
  ]);
  expect(standingOf(view, 'cobalt')[2]).toMatchObject({
    value: expect.stringMatching(/^[45]\/6$/),
    alarming: true,
  });
});
