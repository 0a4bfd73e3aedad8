import { expect, type Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export const boardReady = (page: Page) =>
  expect(page.getByTestId('board')).toHaveAttribute('data-ready', 'true');

export async function quickStart(page: Page) {
  await page.goto('./');
  await button(page, 'Quick start').click();
  await boardReady(page);
}

/** Where a hex is on the screen, once it is in sight. */
export const pointOf = (page: Page, hex: string) =>
  page.evaluate((at) => (window.salvageBoard.reveal(at), window.salvageBoard.pointOf(at)), hex);

export async function clickHex(page: Page, hex: string) {
  const { x, y } = await pointOf(page, hex);
  await page.mouse.click(x, y);
}

export async function clickPiece(page: Page, id: string) {
  const point = await page.waitForFunction((piece) => window.salvageBoard.pointOfPiece(piece), id);
  const { x, y } = await point.jsonValue();
  await page.mouse.click(x, y);
}

/** The turn, side and phase, as in `6 rust move`. */
export const stageOf = (page: Page) =>
  page.getByTestId('turn').evaluate(({ dataset }) => `${dataset.turn} ${dataset.side} ${dataset.phase}`);

export const expectStage = (page: Page, stage: string) =>
  expect.poll(() => stageOf(page), { intervals: [10, 30, 100] }).toBe(stage);

/** Does something that gives orders, and waits until their result is on screen. */
export async function ordering(page: Page, action: () => Promise<unknown>) {
  const before = await page.getByTestId('game').getAttribute('data-revision');
  await action();
  await page.waitForFunction(
    (revision) => document.querySelector<HTMLElement>('[data-testid=game]')?.dataset.revision !== revision,
    before,
  );
}

/** Ends the phase, going past the warning if there is one. */
export const endPhase = (page: Page) =>
  ordering(page, async () => {
    await button(page, 'End phase').click();
    if (await page.getByText('Press End phase again').isVisible()) await button(page, 'End phase').click();
  });

/** Every game that the page starts with fresh dice gets the same seed. */
export const fixDice = (page: Page) =>
  page.addInitScript(() => {
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) =>
      array instanceof Uint32Array && array.length === 1 ? array.fill(7) : random(array);
  });

/** Long enough for the next tap or key to count as a press of its own. */
export const beat = (page: Page) => page.waitForTimeout(320);
