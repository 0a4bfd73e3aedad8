import { skirmish } from '../tests/support/skirmish.ts';
import { boardReady, button, clickHex, clickPiece, endPhase, fixDice, ordering } from './support/game.ts';
import { openRecord } from './support/open-record.ts';
import { expect, test } from './support/test.ts';

test('a result waits for its die, and the turn plays again after a reload', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await openRecord(page, skirmish({ phase: 'attack' }));
  const log = page.getByRole('list', { name: 'Log' });
  await clickPiece(page, 'c1');
  const panels = page.getByRole('complementary', { name: 'Panels' });
  const words = () => Promise.all([panels.innerText(), page.getByTestId('prompt').innerText()]);
  await page.getByRole('tab', { name: 'Units' }).click();
  const unrolled = await words();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await button(page, 'Roll the attack').click();
  await expect(page.getByTestId('game')).toHaveAttribute('data-entries', '1');
  expect(await words()).toEqual(unrolled);
  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(log).not.toContainText('attacks RB c1');
  await page.clock.resume();
  await expect(log).toContainText('attacks RB c1');

  await endPhase(page);
  await page.reload();
  await boardReady(page);
  await button(page, 'Play the last turn again').click();
  await expect(page.getByText('Last turn', { exact: true })).toBeVisible();
  await expect(page.getByText('Last turn', { exact: true })).toBeHidden();
  await expect(page.getByRole('region', { name: 'Since your last turn' })).toContainText('RB c1');
});

test('everyone leaves a complex in two clicks', async ({ page }) => {
  const units = ['JB', 'RB'].map((type, n) => ({ id: `r${n + 1}`, side: 'rust', type, hex: '1928' }));
  await openRecord(page, skirmish({ units }));
  const tray = page.getByRole('group', { name: 'Inside BCPC' });
  await tray.getByRole('button', { name: 'All 2' }).click();
  await ordering(page, () => clickHex(page, '1827'));
  await expect(page.getByRole('list', { name: 'Log' })).toContainText(
    /r\d moves from 1928.*r\d moves from 1928/,
  );
  await expect(tray).toBeHidden();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a set-up tap zooms in, and its note leaves the hex in sight', async ({ page }) => {
    await fixDice(page);
    await page.goto('./');
    await page.getByText('New game', { exact: true }).tap();
    await button(page, 'Start the game').tap();
    await boardReady(page);
    const pointOf = (hex: string) => page.evaluate((at) => window.salvageBoard.pointOf(at), hex);
    const legal = page.getByRole('combobox');
    await legal.focus();
    await expect(legal).toContainText(/\d{4}/);
    const points = await Promise.all((await legal.innerText()).match(/\d{4}/g).map(pointOf));
    const [lowest] = points.toSorted((one, other) => other.y - one.y);
    await page.touchscreen.tap(lowest.x, lowest.y);
    await expect.poll(async () => (await pointOf('1827')).x - (await pointOf('1726')).x).toBeGreaterThan(40);
    const note = await page.getByTestId('map-note').boundingBox();
    expect(note.y + note.height).toBeLessThan(lowest.y - 40);
  });

  test('a new turn opens on that side’s own units', async ({ page }) => {
    const units = [{ id: 'c1', side: 'cobalt', type: 'BB', hex: '1810' }];
    await openRecord(page, skirmish({ phase: 'attack', units }));
    const pointOf = (hex: string) => page.evaluate((at) => window.salvageBoard.pointOf(at), hex);
    const isInSight = async (hex: string) => {
      const [{ y }, box] = [await pointOf(hex), await page.getByTestId('board').boundingBox()];
      return y > box.y && y < box.y + box.height;
    };
    const { x, y } = await pointOf('1928');
    await page.touchscreen.tap(x, y);
    await expect.poll(() => isInSight('1810')).toBe(false);
    await endPhase(page);
    await expect.poll(() => isInSight('1810')).toBe(true);
  });
});
