import { newRecord } from '../src/games/salvage-wars/files/record.ts';
import { setupOrders } from '../src/games/salvage-wars/ai/setup/setup-orders.ts';
import { act, newGame, STANDARD_SCENARIOS, viewFor } from '../src/index.ts';
import { skirmish } from '../tests/support/skirmish.ts';
import { boardReady, button, clickPiece, expectStage, ordering } from './support/game.ts';
import { openRecord } from './support/open-record.ts';
import { expect, expectAccessible, test } from './support/test.ts';

test('an attack is planned, sent and rolled, and End turn stops for it', async ({ page }) => {
  const units = [
    { id: 'r1', side: 'rust', type: 'JB', hex: '2324' },
    { id: 'r2', side: 'rust', type: 'JB', hex: '2425' },
    { id: 'c1', side: 'cobalt', type: 'RB', hex: '2322' },
    { id: 'c2', side: 'cobalt', type: 'SB', hex: '1912' },
  ] as const;
  await openRecord(page, skirmish({ units }));
  await clickPiece(page, 'c1');
  await expect(page.getByTestId('odds')).toBeHidden();
  await button(page, 'Use my secret programs').click();
  await expect(page.getByTestId('odds')).toContainText('3:1');
  await expectAccessible(page);
  await ordering(page, () => page.keyboard.press('a'));
  await page.keyboard.press('f');
  await expect(page.getByTestId('prompt')).toContainText('attack RB c1');
  await page
    .getByRole('list', { name: 'Targets' })
    .getByRole('button', { name: /^RB c1 3:1/ })
    .click();
  await ordering(page, () => button(page, 'Roll the attack').click());
  await button(page, 'End turn').click();
  await expect(page.getByTestId('turn')).toHaveAttribute('data-side', 'cobalt');
});

test('a half-made purchase survives a reload behind the hand-over, and an empty one is questioned', async ({
  page,
}) => {
  const { name, players, screen } = skirmish();
  const record = newRecord(STANDARD_SCENARIOS.basic, 1, { name, players, screen });
  let state = newGame(record.scenario, 1);
  const entries = [];
  while (state.phase !== 'purchase') {
    const [order] = setupOrders(viewFor(state, state.side));
    const { events, state: next } = act(state, order).value;
    entries.push({ order, events });
    state = next;
  }
  await openRecord(page, { ...record, entries });
  await button(page, 'Ready').click();
  await expect(page.getByText(/You have the (north|south) edge/)).toBeVisible();
  await ordering(page, () => button(page, 'Clear').click());
  await button(page, 'Buy this force').click();
  await button(page, 'Go back').click();
  await ordering(page, () => button(page, 'More BBs').click());
  await page.reload();
  await boardReady(page);
  await expect(page.getByText(/^Spent/)).toBeHidden();
  await button(page, 'Ready').click();
  await expect(page.getByText(/^Spent 5 of/)).toBeVisible();
  await button(page, 'Buy this force').click();
  await expectStage(page, `0 ${state.side === 'rust' ? 'cobalt' : 'rust'} purchase`);
  await button(page, 'Ready').click();
  await expect(page.getByText(/^Spent 3\d of/)).toBeVisible();
});
