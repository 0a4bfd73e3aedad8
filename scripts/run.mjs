import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));

/** Leaves stdout to the command that the user asked for. */
export const TO_STDERR = { stdio: ['ignore', 2, 2] };

/** Says whether it succeeded. */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  return status === 0;
}

/** Runs a package's command through Node, which needs no shell on any system. */
export function runTool(name, command, args, options) {
  const { bin } = readJson('node_modules', name, 'package.json');
  return run(process.execPath, [join(ROOT, 'node_modules', name, bin[command] ?? bin), ...args], options);
}

export function runNpm(args, options) {
  const npm = process.env.npm_execpath;
  return npm?.endsWith('npm-cli.js')
    ? run(process.execPath, [npm, ...args], options)
    : run('npm', args, { shell: process.platform === 'win32', ...options });
}

export function stop(message) {
  console.error(message);
  process.exit(1);
}
