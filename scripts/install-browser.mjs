import { existsSync } from 'node:fs';
import { findChromium } from './browser.mjs';
import { run, runTool } from './run.mjs';

function installFromDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  return (
    run('apt-get', ['update', '-qq'], options) &&
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], options) &&
    findChromium() !== undefined
  );
}

/** Says whether the browser tests now have a Chromium. */
export async function installBrowser() {
  const { chromium } = await import('playwright-core');
  if (findChromium() || existsSync(chromium.executablePath())) return true;
  console.log('Installing Chromium for the browser tests…');
  if (installFromDebian() || runTool('playwright', 'playwright', ['install', 'chromium'])) return true;
  console.error('No browser could be installed. Set CHROME_PATH to a Chrome or Chromium.');
  return false;
}
