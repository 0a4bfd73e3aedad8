import type { Page } from '@playwright/test';
import { boardReady, button, clickPiece, fixDice, ordering, pointOf, stageOf } from './support/game.ts';
import { expect, test } from './support/test.ts';

const CANAL = '1623';
const PIECE_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];

/** Quick start, with the same dice every time. */
async function start(page: Page, query = '') {
  await fixDice(page);
  await page.goto(`./${query}`);
  await button(page, 'Quick start').click();
  await boardReady(page);
}

const rendererOf = (page: Page) => page.evaluate(() => window.salvageBoard.renderer);
const entriesOf = (page: Page) => page.getByTestId('game').getAttribute('data-entries');
const piecePoint = (page: Page, id: string) =>
  page.evaluate((piece) => window.salvageBoard.pointOfPiece(piece), id);

const hexWidth = (page: Page) =>
  page.evaluate(() => window.salvageBoard.pointOf('1111').x - window.salvageBoard.pointOf('1010').x);

/** The mean colour that the player sees in a small square. */
async function colourAt(page: Page, { x, y }: { x: number; y: number }, side = 4) {
  const png = await page.screenshot({
    clip: { x: x - side / 2, y: y - side / 2, width: side, height: side },
  });
  const pixels = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return [...context.getImageData(0, 0, image.width, image.height).data];
    },
    [...png],
  );
  const [red, green, blue] = [0, 1, 2].map(
    (channel) =>
      pixels.reduce((sum, value, n) => (n % 4 === channel ? sum + value : sum), 0) / (pixels.length / 4),
  );
  return { red, blue, grey: 0.21 * red + 0.72 * green + 0.07 * blue };
}

/** The canal is blue where it should be, so the map is drawn and in its place. */
const expectDrawn = (page: Page) =>
  expect
    .poll(async () => {
      const { red, blue } = await colourAt(page, await pointOf(page, CANAL));
      return blue - red;
    })
    .toBeGreaterThan(50);

/** The active side's BCPC, and its units from the nearest to that. */
async function army(page: Page) {
  const side = (await stageOf(page)).split(' ')[1];
  const home = await piecePoint(page, `${side}-bcpc`);
  const units = [];
  for (const id of PIECE_NUMBERS.map((n) => side[0] + n)) {
    const point = await piecePoint(page, id);
    if (point)
      units.push({ id, hexes: Math.hypot(point.x - home.x, point.y - home.y) / (await hexWidth(page)) });
  }
  return { bcpc: `${side}-bcpc`, units: units.sort((one, other) => one.hexes - other.hexes) };
}

const loseContext = (page: Page) =>
  page
    .getByTestId('board')
    .locator('canvas')
    .evaluateHandle((canvas: HTMLCanvasElement) => {
      const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      const lost = new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve));
      extension.loseContext();
      return lost.then(() => extension);
    });

test('WebGL draws the map, again when a lost context returns, and hands over when it does not', async ({
  page,
}) => {
  await start(page, '?renderer=webgl');
  await expectDrawn(page);
  // With the page's timers held, the context comes back in time however slow the machine is.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await (await loseContext(page)).evaluate((extension) => extension.restoreContext());
  await page.waitForFunction(
    () =>
      !document.querySelector<HTMLCanvasElement>('.board-map canvas').getContext('webgl2').isContextLost(),
  );
  await page.clock.resume();
  await expectDrawn(page);
  expect(await rendererOf(page)).toBe('webgl');

  await loseContext(page);
  await expect.poll(() => rendererOf(page)).toBe('canvas');
  await expectDrawn(page);
});

test('the map is drawn with no WebGL at all, even if it is asked for', async ({ page }) => {
  await page.addInitScript(() => {
    // oxlint-disable-next-line typescript/unbound-method -- called on its canvas below
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === '2d' ? getContext.call(this, kind, options) : null;
    };
  });
  await start(page, '?renderer=webgl');
  await expectDrawn(page);
  expect(await rendererOf(page)).toBe('canvas');
});

for (const deviceScaleFactor of [1, 1.5, 2]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test('the canvas fills the map pixel for pixel, and clicks land', async ({ page }) => {
      await start(page, '?renderer=canvas');
      const map = page.getByTestId('board');
      const [box, canvasBox] = [await map.boundingBox(), await map.locator('canvas').boundingBox()];
      const pixels = await map.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.width);
      expect(Math.abs(canvasBox.width - box.width)).toBeLessThan(1);
      expect(pixels).toBeCloseTo(canvasBox.width * deviceScaleFactor, 1);
      await expectDrawn(page);
      await clickPiece(page, 'r1');
      await expect(page.getByRole('heading', { name: / r1$/ })).toBeVisible();
    });
  });
}

test.describe('with a touch screen', () => {
  test.use({ hasTouch: true });

  test('a wheel, a drag and a pinch move the map and give no order', async ({ page, context }) => {
    await start(page);
    const { bcpc, units } = await army(page);
    await clickPiece(page, units[0].id);
    const [entries, fitted] = [await entriesOf(page), await hexWidth(page)];

    let { x, y } = await piecePoint(page, bcpc);
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, -100);
    await expect.poll(() => hexWidth(page)).toBeCloseTo(fitted * 1.22, 0);
    await page.mouse.down();
    await page.mouse.move(x + 40, y, { steps: 3 });
    await page.mouse.up();
    await expect.poll(async () => (await piecePoint(page, bcpc)).x).toBeCloseTo(x + 40, -0.5);

    const screen = await context.newCDPSession(page);
    // Twice, since it takes two taps of a finger to give an order.
    for (let pinch = 0; pinch < 2; pinch++) {
      ({ x, y } = await piecePoint(page, bcpc));
      const fingers = (gap: number) => [
        { x, y, id: 1 },
        { x: x + gap, y, id: 2 },
      ];
      await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(80) });
      await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(120) });
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await expect.poll(() => hexWidth(page)).toBeCloseTo(fitted * 1.22 * 1.5 * 1.5, -0.5);
    expect(await entriesOf(page)).toBe(entries);
    await ordering(page, () => clickPiece(page, bcpc));
  });
});

test('after a move has been animated, an idle map asks for no frames', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await start(page);
  const { bcpc, units } = await army(page);
  await clickPiece(page, units[0].id);
  await ordering(page, () => clickPiece(page, bcpc));
  const framesInHalfASecond = () =>
    page.evaluate(async () => {
      const [request, before] = [requestAnimationFrame, window.salvageBoard.frames];
      let asked = 0;
      window.requestAnimationFrame = (callback) => (asked++, request(callback));
      await new Promise((resolve) => setTimeout(resolve, 500));
      window.requestAnimationFrame = request;
      return asked + window.salvageBoard.frames - before;
    });
  await expect.poll(framesInHalfASecond).toBe(0);
});

test('every unit in a crowded hex can be picked, with the whole map in view', async ({ page }) => {
  await start(page);
  const { bcpc, units } = await army(page);
  const crowd = units.filter(({ hexes }) => hexes < 1.5);
  expect(crowd.length).toBeGreaterThanOrEqual(4);
  for (const { id } of crowd) {
    await clickPiece(page, id);
    await ordering(page, () => clickPiece(page, bcpc));
  }
  await page.keyboard.press('Escape');
  for (const { id } of crowd) {
    await clickPiece(page, id);
    await expect(page.locator('.unit-card', { hasText: new RegExp(` ${id}(?!\\d)`) })).toContainText(
      /inside/i,
    );
  }
});

test('the sides differ in greyscale, by shade and by shape', async ({ page }) => {
  await start(page);
  const greys = async (id: string) => {
    const [{ x, y }, unit] = [await piecePoint(page, id), (await hexWidth(page)) / 69];
    const at = async (east: number, south: number, side: number) =>
      (await colourAt(page, { x: x + east * unit, y: y + south * unit }, side)).grey;
    return { band: await at(26, 23.5, 4), corner: await at(-28, -28.5, 2) };
  };
  const [rust, cobalt] = [await greys('rust-bcpc'), await greys('cobalt-bcpc')];
  expect(rust.band - cobalt.band).toBeGreaterThan(80);
  // Where Rust's square has a corner, the paper shows beside Cobalt's dome.
  expect(cobalt.corner - rust.corner).toBeGreaterThan(15);
});

test('the keyboard walks the map, jumps to a typed hex, and says where it is', async ({ page }) => {
  await start(page);
  const said = page.locator('.board [aria-live]');
  await page.getByTestId('board').focus();
  await page.keyboard.type('1726');
  await expect(said.last()).toContainText('1726');
  await page.keyboard.press('ArrowRight');
  await expect(said.last()).toContainText('1827');
  await page.keyboard.type('412\n');
  await expect(said.last()).toContainText('0412');
  await page.keyboard.type('9999');
  await expect(said.first()).toHaveText('This map has no hex 9999.');
  const fitted = await hexWidth(page);
  await page.keyboard.press('+');
  expect(await hexWidth(page)).toBeCloseTo(fitted * 1.4);
  await page.keyboard.press('*');
  expect(await hexWidth(page)).toBeCloseTo(fitted);
});
