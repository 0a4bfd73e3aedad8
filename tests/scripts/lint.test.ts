import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const LAYERS = 'core hex files match online storage store board art ui games/helltank app server cli'.split(
  ' ',
);
const PARTS = ['rules', 'content', 'files', 'ai', 'art', 'ui'];
const BROWSER_LAYERS = ['storage', 'store', 'board', 'art', 'ui', 'app'];
const [GAME, SCREENS] = ['games/helltank', ['ui', 'games/helltank/ui']];
const inGame = (...parts: string[]) => parts.map((part) => `${GAME}/${part}`);
const BROWSERLESS = [
  'core',
  'hex',
  'files',
  'match',
  'online',
  GAME,
  ...inGame('rules', 'content', 'files', 'ai'),
];

/** A file in a folder of src/, and the rule that should refuse it, or null if none should. */
const samples: { folder: string; code: string; rule: string | null }[] = [];
const add = (folder: string, code: string, rule: string | null) => samples.push({ folder, code, rule });
const IMPORTS = 'no-restricted-imports';

function addImport(folder: string, path: string, allowed: boolean, name = 'thing') {
  const [from, to] = [folder.split('/'), path.split('/')];
  while (from.length > 0 && from[0] === to[0]) [from, to].forEach((steps) => steps.shift());
  const specifier = ('../'.repeat(from.length) || './') + to.join('/');
  add(folder, `export { ${name} } from '${specifier}';`, allowed ? null : IMPORTS);
}

function mayImport(from: string, to: string) {
  if (LAYERS.indexOf(to) > LAYERS.indexOf(from)) return false;
  if (from === 'board') return ['core', 'hex', 'board'].includes(to);
  if (from === 'server' && to === GAME) return false;
  return !([GAME, 'server', 'cli'].includes(from) && BROWSER_LAYERS.includes(to));
}

for (const from of LAYERS) for (const to of LAYERS) addImport(from, `${to}/thing.ts`, mayImport(from, to));
for (const [n, from] of inGame(...PARTS).entries()) {
  for (const folder of [from, `${from}/deeper`]) {
    for (const [m, to] of inGame(...PARTS).entries()) addImport(folder, `${to}/thing.ts`, m <= n);
    addImport(folder, 'files/thing.ts', true);
    addImport(folder, 'art/thing.ts', !BROWSERLESS.includes(from));
  }
  for (const other of ['salvage-wars/rules/thing.ts', 'brikwars/game.ts', 'index.ts'])
    addImport(from, `games/${other}`, false);
}
addImport('games/brikwars/rules', `${GAME}/rules/thing.ts`, false);
addImport('ui/play', 'index.ts', false);
for (const folder of [GAME, 'games', 'cli']) {
  addImport(folder, `${GAME}/game.ts`, true);
  for (const path of inGame('screen.ts', 'ui/thing.ts', 'art/thing.ts')) addImport(folder, path, false);
}
for (const folder of SCREENS) {
  addImport(folder, 'match/referee.ts', false);
  addImport(folder, 'match/match.ts', true);
  add(folder, `export { thing } from 'react';`, null);
  add(folder, `export const load = (): unknown => import('./lazy.ts');`, null);
  add(folder, `import type { GameState } from './state.ts'; export type Held = GameState;`, IMPORTS);
}
for (const folder of [...BROWSERLESS, 'server', 'cli'])
  for (const library of ['react', 'zustand/middleware'])
    add(folder, `export { thing } from '${library}';`, IMPORTS);
for (const folder of [...LAYERS, ...inGame(...PARTS)])
  add(
    folder,
    `export { thing } from 'node:fs';`,
    ['server', 'cli'].includes(folder) ? null : 'no-nodejs-modules',
  );
add('store', `export const load = (): unknown => import('../${GAME}/game.ts');`, IMPORTS);
add('match', `export type { Thing } from '../${GAME}/game.ts';`, IMPORTS);
for (const folder of ['core', 'hex', ...inGame('rules', 'ai')]) {
  add(folder, 'export const roll = Math.random();', 'no-restricted-properties');
  add(folder, 'export const time = Date.now();', 'no-restricted-globals');
  add(folder, 'export const title = document.title;', 'no-restricted-globals');
}

const root = mkdtempSync(join(tmpdir(), 'salvage-wars-'));
afterAll(() => rmSync(root, { recursive: true }));

beforeAll(() => {
  copyFileSync('.oxlintrc.json', join(root, '.oxlintrc.json'));
  for (const [n, { folder, code }] of samples.entries()) {
    const path = join(root, 'src', folder, `sample-${n}.ts`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
  }
});

test('the linter refuses each import that crosses a boundary, and no other', () => {
  const oxlint = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format', 'json'], {
    cwd: root,
    encoding: 'utf8',
  });
  const { diagnostics } = JSON.parse(stdout);
  const ruleAt = (n: number) =>
    diagnostics.find(({ filename }) => filename.endsWith(`sample-${n}.ts`))?.code.match(/\((.*)\)/)[1] ??
    null;
  const verdicts = samples.map((sample, n) => ({ ...sample, found: ruleAt(n) }));
  expect(verdicts.filter(({ rule, found }) => rule !== found)).toEqual([]);
});
