import { existsSync } from 'node:fs';
import { findChromium, findFirefox } from './browser.mjs';
import { run, runTool } from './run.mjs';

/** Does nothing unless this is Debian and the user is root. */
function installFromDebian(packages) {
  if (packages.length === 0 || process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  console.log(`Installing ${packages.join(' and ')} for the browser tests…`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  if (!run('apt-get', ['update', '-qq'], options)) return;
  // One at a time, so that a package which is not to be had does not hold back the other.
  for (const name of packages)
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], options);
}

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
