import { existsSync } from 'node:fs';
import { findChromium, findFirefox } from './browser.mjs';
import { installFromDebian } from './install-debian.mjs';
import { runTool } from './run.mjs';

/** Installs the browsers that are missing, and says whether the browser tests now have a Chromium. */
export async function installBrowsers() {
  const { chromium } = await import('playwright-core');
  const hasChromium = () => findChromium() !== undefined || existsSync(chromium.executablePath());
  installFromDebian([...(hasChromium() ? [] : ['chromium']), ...(findFirefox() ? [] : ['firefox-esr'])]);
  if (!findFirefox()) console.error('Firefox is not installed, so its test will be skipped.');
  if (hasChromium() || runTool('playwright', 'playwright', ['install', 'chromium'])) return true;
  console.error('No browser could be installed. Set CHROME_PATH to a Chrome or Chromium.');
  return false;
}
