import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { chromium, type BrowserContextOptions, type Page } from 'playwright';
import { CHROMIUM_ARGS, findChromium } from '../../scripts/browser.mjs';
import { build } from '../../scripts/build.mjs';
import { siteHandler } from '../../src/server/site.ts';

export const DIST = join(import.meta.dirname, '../../dist');

/** Builds the game, serves it on loopback, and hands over a way to open it in fresh profiles of Chromium. */
export async function withSite(
  work: (open: (options?: BrowserContextOptions) => Promise<Page>) => Promise<void>,
) {
  if (!(await build(['dist']))) throw new Error('The game did not build.');
  const server = createServer(siteHandler(DIST));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
  try {
    await work((options) =>
      browser.newPage({
        baseURL,
        viewport: { width: 1440, height: 900 },
        serviceWorkers: 'block',
        ...options,
      }),
    );
  } finally {
    await browser.close();
    server.close();
  }
}
