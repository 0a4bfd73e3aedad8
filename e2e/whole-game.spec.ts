import { attackersOf } from '../src/games/salvage-wars/rules/combat/attack.ts';
import { mostPayable } from '../src/games/salvage-wars/rules/factory/costs.ts';
import { mostToOpen } from '../src/games/salvage-wars/rules/factory/jobs.ts';
import { getUnit, homeOf, isInside, unitsOf } from '../src/games/salvage-wars/rules/lookup.ts';
import { stepCost } from '../src/games/salvage-wars/rules/movement/step.ts';
import { chitHexes } from '../src/games/salvage-wars/rules/setup/chits.ts';
import { deploymentHexes, reserveOf } from '../src/games/salvage-wars/rules/setup/deployment.ts';
import { cellAt, gridOf } from '../src/hex/grid.ts';
import { costsTo } from '../src/hex/search.ts';
import { checkOrder, distance, newGame, reachable, STANDARD_SCENARIOS, type Order } from '../src/index.ts';
import { boardReady, button } from './support/game.ts';
import { Hands } from './support/hands.ts';
import { expect, expectAccessible, test } from './support/test.ts';

// Rust salvages and then storms. Cobalt's one LB runs onto Rust's missiles, to leave a wreck.
const SEED = 7;
const HOMES = { rust: '1928', cobalt: '1911' };
const PLANT = '1726';
const FORCES = { rust: ['BB', 'BB', 'BB', 'BB', 'SB', 'SB'], cobalt: ['LB'] } as const;

const FIGHTERS = ['r1', 'r2', 'r3', 'r4'];
const [DIGGER, TUG] = ['r5', 'r6'];

const nearest = (hexes: string[], goal: string) =>
  hexes.toSorted((a, b) => distance(a, goal) - distance(b, goal))[0];

async function setUp(hands: Hands) {
  while (hands.state.phase === 'chits')
    await hands.give({ type: 'placeChit', hex: chitHexes(hands.state)[0] });
  await hands.give({ type: 'chooseEdge', edge: hands.state.side === 'rust' ? 'south' : 'north' });
  while (hands.state.phase === 'purchase') {
    await hands.give({
      type: 'purchase',
      units: FORCES[hands.state.side],
      programs: { BB: 'LB', JB: 'SB', RB: 'SB', LB: 'TB' },
    });
  }
  while (hands.state.phase === 'bcpc') await hands.give({ type: 'placeBcpc', hex: HOMES[hands.state.side] });
  while (hands.state.phase === 'deploy') {
    const [unit] = reserveOf(hands.state, hands.state.side);
    const goal = unit?.type === 'SB' ? PLANT : HOMES[unit?.side === 'rust' ? 'cobalt' : 'rust'];
    const free =
      unit &&
      deploymentHexes(hands.state, unit).filter((hex) =>
        hands.state.units.every((other) => other.hex !== hex),
      );
    await hands.give(
      unit ? { type: 'deploy', unit: unit.id, hex: nearest(free, goal) } : { type: 'endPhase' },
    );
  }
}

const tryTo = (hands: Hands, order: Order) => (checkOrder(hands.state, order) ? null : hands.give(order));
const seen = (hands: Hands, type: string) => hands.events.filter((event) => event.type === type);

async function headFor(hands: Hands, id: string, goal: string) {
  const reach = reachable(hands.state, id);
  const { hex: from, type } = getUnit(hands.state, id);
  const { map } = hands.state.scenario;
  const costs = costsTo(gridOf(map), [cellAt(map, goal)], (cell, link) =>
    stepCost(hands.state, type, cell, link),
  );
  const [hex] = [from, ...reach.map((option) => option.hex)].sort(
    (a, b) => costs[cellAt(map, a).index] - costs[cellAt(map, b).index],
  );
  const path = reach.find((option) => option.hex === hex)?.path;
  if (!path) return;
  await hands.give({ type: 'move', unit: id, path });
  // An SB unloads on arriving inside.
  if (isInside(hands.state, getUnit(hands.state, id)))
    for (const chore of ['unloadChit', 'dropWreck'] as const) hands.follow({ type: chore, unit: id });
}

async function factory(hands: Hands) {
  const { ruleset } = hands.state.scenario;
  const complex = 'rust-bcpc';
  for (let home; (home = homeOf(hands.state, 'rust')).bp > 0;) {
    const open = home.jobs.find((job) => mostPayable(ruleset, home, job) > 0);
    // The starting stock goes first, on two BBs, so that whatever is built after them is built from salvage.
    const build = { kind: 'build', type: seen(hands, 'Built').length < 2 ? 'BB' : 'TB' } as const;
    const job = home.rp === 0 && home.bay[0] ? ({ kind: 'process', item: home.bay[0].id } as const) : build;
    const bp = mostToOpen(hands.state, home, job);
    if (open)
      await hands.give({ type: 'payJob', complex, job: open.id, bp: mostPayable(ruleset, home, open) });
    else if (bp > 0) await hands.give({ type: 'openJob', complex, job, bp });
    else return;
  }
}

async function move(hands: Hands) {
  if (seen(hands, 'PickedUp').length === 0) await tryTo(hands, { type: 'pickUp', unit: DIGGER });
  else if (getUnit(hands.state, DIGGER).chit) await headFor(hands, DIGGER, HOMES.rust);
  const [wreck] = hands.state.debris;
  if (getUnit(hands.state, TUG).tow) await headFor(hands, TUG, HOMES.rust);
  else if (wreck && seen(hands, 'Towed').length === 0) {
    await headFor(hands, TUG, wreck.hex);
    await tryTo(hands, { type: 'tow', unit: TUG, wreck: wreck.item.id });
  }
  for (const unit of FIGHTERS) await headFor(hands, unit, HOMES.cobalt);
}

async function attack(hands: Hands) {
  const scout = unitsOf(hands.state, 'cobalt')[0];
  if (scout && distance(scout.hex, HOMES.rust) <= 2)
    await tryTo(hands, { type: 'launch', complex: 'rust-bcpc', target: scout.id });
  const attackers = attackersOf(hands.state, homeOf(hands.state, 'cobalt')).map(({ id }) => id);
  if (attackers.length > 2) await tryTo(hands, { type: 'attack', attackers, target: 'cobalt-bcpc' });
}

test('two people play a whole game by clicks, from the first chit to the result', async ({ page }) => {
  test.setTimeout(360_000);
  await page.goto('./');
  await page.getByRole('link', { name: 'New game' }).click();
  await page.getByLabel('Rust’s name').fill('Red <b>player</b>');
  await page.getByLabel(/^Seed/).fill(String(SEED));
  await button(page, 'Start the game').click();
  await boardReady(page);
  const hands = new Hands(page, newGame(STANDARD_SCENARIOS.learning, SEED));
  await setUp(hands);
  while (!hands.state.outcome) {
    const { side, phase } = hands.state;
    if (side === 'rust') await { factory, move, attack }[phase](hands);
    else if (phase === 'move') await headFor(hands, 'c1', HOMES.rust);
    await hands.give({ type: 'endPhase' });
  }

  const story = hands.events.flatMap((event) => {
    if (event.type === 'Processed') return [`Processed ${event.item.kind}`];
    return event.type === 'Built' ? [`Built ${event.unit.type}`] : [event.type];
  });
  expect(story).toEqual(
    expect.arrayContaining(['PickedUp', 'Towed', 'Processed chit', 'Processed wreck', 'Built TB']),
  );
  const result = page.getByRole('dialog', { name: 'Red <b>player</b> (Rust) wins' });
  await expect(result).toContainText('Cobalt’s BCPC is destroyed.');
  const { rust, cobalt } = hands.state.outcome.scores;
  await expect(result.getByRole('row', { name: /^Score/ }).getByRole('cell')).toHaveText([
    String(rust.total),
    String(cobalt.total),
  ]);
  await expectAccessible(page);
});
