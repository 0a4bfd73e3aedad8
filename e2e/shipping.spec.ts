import { once } from 'node:events';
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { boardReady, button, endPhase, expectStage, stageOf } from './support/game.ts';
import { expect, test as base } from './support/test.ts';

const SUB_PATH = 'games/salvage';

/** A copy of the site under a sub-path of a plain host, which sends no policy header. */
const test = base.extend<{ site: { url: string; folder: string; stop: () => void } }>({
  site: async ({ browserName }, run, info) => {
    const root = info.outputPath(browserName);
    const folder = join(root, SUB_PATH);
    cpSync('dist', folder, { recursive: true });
    const server = createServer(sirv(root, { dev: true })).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const stop = () => server.close().closeAllConnections();
    await run({
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${SUB_PATH}/`,
      folder,
      stop,
    });
    stop();
  },
});

test.use({ serviceWorkers: 'allow' });

async function visit(page: Page, url: string) {
  await page.goto(url);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
}

const go = (page: Page, hash: string) => page.evaluate((to) => void (location.hash = to), hash);

/** As a release would: one lazy chunk gets a new name, and the page a new title. */
function release(folder: string) {
  const old = readdirSync(join(folder, 'assets')).find((name) => /^NewGameScreen.*\.js$/.test(name));
  renameSync(join(folder, 'assets', old), join(folder, 'assets', `next-${old}`));
  const edit = (file: string, change: (text: string) => string) =>
    writeFileSync(join(folder, file), change(readFileSync(join(folder, file), 'utf8')));
  edit('index.html', (text) => text.replace('<title>', '<meta name="release" content="next" /><title>'));
  edit('sw.js', (text) =>
    text.replace(old, `next-${old}`).replace(/(url:"index.html",revision:")/, '$1next'),
  );
}

test('after one visit to a sub-path, the whole site works offline and can be installed', async ({
  page,
  site,
}) => {
  await visit(page, site.url);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ display: 'standalone', start_url: './', scope: './' });
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  site.stop();
  // Whether there is a server is asked afresh each time, so server.json is not kept.
  const files = readdirSync(site.folder, { recursive: true, encoding: 'utf8' }).filter(
    (file) => /\.(?!woff$|built$|gz$)\w+$/.test(file) && !['sw.js', 'server.json'].includes(file),
  );
  const missing = await page.evaluate(
    (paths) =>
      Promise.all(
        paths.map((path) =>
          fetch(path).then(
            ({ ok }) => (ok ? [] : [path]),
            () => [path],
          ),
        ),
      ),
    files,
  );
  expect(files.length).toBeGreaterThan(10);
  expect(missing.flat()).toEqual([]);

  await page.goto(`${site.url}?from=a-link`);
  await button(page, 'Quick start').click();
  await boardReady(page);
  await endPhase(page);
  const stage = await stageOf(page);
  await page.reload();
  await expectStage(page, stage);
});

test('an update waits for the home screen and for other tabs, and keeps the games', async ({
  page,
  context,
  site,
}) => {
  await visit(page, site.url);
  await button(page, 'Quick start').click();
  await boardReady(page);
  const [game, stage] = [page.url(), await stageOf(page)];

  release(site.folder);
  const home = await context.newPage();
  await home.goto(site.url);
  await home.evaluate(() => navigator.serviceWorker.ready.then((site) => site.update()).then(() => {}));
  await button(home, 'Update now').click();
  await expect(home.getByText('open in another tab')).toBeVisible();

  await page.bringToFront();
  await expectStage(page, stage);
  await expect(button(page, 'Update now')).toBeHidden();
  await go(page, '/new');
  await expect(page.getByRole('heading', { name: 'New game' })).toBeVisible();
  await page.close();

  // The closed tab's lock is let go a moment later.
  await expect(async () => {
    if (await button(home, 'Update now').isVisible())
      await button(home, 'Update now').click({ timeout: 2000 });
    await expect(home.locator('meta[name=release]')).toBeAttached({ timeout: 2000 });
  }).toPass();
  await expect(button(home, 'Update now')).toBeHidden();
  await home.goto(game);
  await expectStage(home, stage);
});

test('the page’s own policy stops inline scripts on a host that sends none', async ({
  page,
  site,
  faults,
}) => {
  await page.goto(site.url);
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    return 'ran' in window;
  });
  expect(ran).toBe(false);
  await expect.poll(() => faults.length).toBe(1);
  expect(faults.pop()).toContain('script-src');
});
