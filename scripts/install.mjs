import { readJson, runNpm, stop, TO_STDERR } from './run.mjs';

function installedVersion(name) {
  try {
    return readJson('node_modules', name, 'package.json').version;
  } catch {
    return null;
  }
}

/** Null for a version in the `engines` of package.json, which are those that Vite runs on. */
export function whyNotNode(version) {
  const [major, minor] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return null;
  return `Salvage Wars needs Node 22.12 or later, or Node 20 from 20.19 on, and this is ${version}.`;
}

/** Installs the locked dependencies, unless they are all there. */
export function installDependencies() {
  const refusal = whyNotNode(process.versions.node);
  if (refusal) stop(refusal);
  const { packages } = readJson('package-lock.json');
  const names = Object.keys(readJson('package.json').devDependencies);
  if (names.every((name) => installedVersion(name) === packages[`node_modules/${name}`]?.version)) return;
  console.error('Installing dependencies…');
  // An npm that runs this script hands down its own settings, such as those of `npm pack --dry-run`.
  const here = ['--global=false', '--dry-run=false', '--json=false', '--prefix=.'];
  if (!runNpm(['ci', '--include=dev', '--ignore-scripts', '--loglevel=error', ...here], TO_STDERR))
    stop('The dependencies could not be installed.');
}
