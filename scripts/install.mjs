import { readJson, runNpm, stop, TO_STDERR } from './run.mjs';

function installedVersion(name) {
  try {
    return readJson('node_modules', name, 'package.json').version;
  } catch {
    return null;
  }
}

/** Installs the locked dependencies, unless they are all there. */
export function installDependencies() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    stop(`Salvage Wars needs Node 20.19 or later, and this is ${process.versions.node}.`);
  const { packages } = readJson('package-lock.json');
  const names = Object.keys(readJson('package.json').devDependencies);
  if (names.every((name) => installedVersion(name) === packages[`node_modules/${name}`]?.version)) return;
  console.error('Installing dependencies…');
  // An npm that runs this script hands down its own settings, such as those of `npm pack --dry-run`.
  const here = ['--global=false', '--dry-run=false', '--json=false', '--prefix=.'];
  if (!runNpm(['ci', '--include=dev', '--ignore-scripts', '--loglevel=error', ...here], TO_STDERR))
    stop('The dependencies could not be installed.');
}
