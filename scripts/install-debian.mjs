import { existsSync } from 'node:fs';
import { run } from './run.mjs';

/** Does nothing unless this is Debian and the user is root. */
export function installFromDebian(packages) {
  if (packages.length === 0 || process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  console.log(`Installing ${packages.join(' and ')} for the tests…`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  if (!run('apt-get', ['update', '-qq'], options)) return;
  // One at a time, so that a package which is not to be had does not hold back the other.
  for (const name of packages)
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], options);
}
