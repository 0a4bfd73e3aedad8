import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { compress } from './compress.mjs';
import { ROOT, runTool, TO_STDERR } from './run.mjs';

const CACHE = join(ROOT, 'node_modules', '.cache', 'salvage-wars');
const SHARED = ['package.json', 'package-lock.json', 'tsconfig.json', 'scripts'];
const BROWSERLESS = [
  'core',
  'hex',
  'files',
  'match',
  'online',
  'games',
  'server',
  'cli',
  'index.ts',
  'helltank.ts',
  'brikwars.ts',
  'online.ts',
].map((part) => `src/${part}`);

// Under a test runner NODE_ENV is "test", which would bundle React's development build.
const vite = (...args) =>
  runTool('vite', 'vite', ['build', '--logLevel', 'warn', ...args], {
    ...TO_STDERR,
    env: { ...process.env, NODE_ENV: 'production' },
  });

function makeSite() {
  if (!vite()) return false;
  // Vite has listed the files for the offline cache by now, so that holds no compressed copies.
  compress(join(ROOT, 'dist'));
  return true;
}

const PARTS = {
  /** The game, as a static site. */
  dist: { sources: ['src', 'public', 'index.html', 'vite.config.ts'], make: makeSite },
  /** The command, and the engine with its types. */
  lib: {
    sources: [...BROWSERLESS, 'vite.lib.config.ts', 'tsconfig.lib.json'],
    make: () =>
      vite('--config', 'vite.lib.config.ts') &&
      runTool('typescript', 'tsc', ['-p', 'tsconfig.lib.json'], TO_STDERR),
  },
};

function filesIn(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}

function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn)) hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

function isAbandoned(lock) {
  try {
    const owner = Number(readFileSync(lock, 'utf8'));
    if (owner > 0) process.kill(owner, 0);
    return Date.now() - statSync(lock).mtimeMs > 600_000;
  } catch (error) {
    return error.code === 'ESRCH';
  }
}

/** Two commands started together must not empty each other's output. */
async function alone(lock, work) {
  mkdirSync(CACHE, { recursive: true });
  for (;;) {
    try {
      writeFileSync(lock, String(process.pid), { flag: 'wx' });
      break;
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
      if (isAbandoned(lock)) rmSync(lock, { force: true });
      await setTimeout(100);
    }
  }
  try {
    return work();
  } finally {
    rmSync(lock, { force: true });
  }
}

async function buildPart(part) {
  const { sources, make } = PARTS[part];
  const wanted = fingerprint([...SHARED, ...sources]);
  const stamp = join(ROOT, part, '.built');
  const isFresh = () => existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted;
  if (isFresh()) return true;
  return alone(join(CACHE, `${part}.lock`), () => {
    if (isFresh()) return true;
    if (!make()) return false;
    writeFileSync(stamp, wanted);
    return true;
  });
}

/** Builds those of `dist` and `lib` whose sources have changed, and says whether all went well. */
export async function build(parts = Object.keys(PARTS)) {
  for (const part of parts) if (!(await buildPart(part))) return false;
  return true;
}
