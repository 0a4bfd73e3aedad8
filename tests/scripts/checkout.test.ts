import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { whyNotNode } from '../../scripts/install.mjs';
import { readJson } from '../../scripts/run.mjs';

test('the version check passes the versions of Node that Vite runs on, and no others', () => {
  for (const folder of ['.', 'node_modules/vite'])
    expect(readJson(folder, 'package.json').engines.node).toBe('^20.19.0 || >=22.12.0');
  for (const version of ['20.19.0', '20.20.2', '22.12.0', '23.0.0', '24.1.0'])
    expect(whyNotNode(version)).toBeNull();
  for (const version of ['18.20.8', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])
    expect(whyNotNode(version)).toContain(`this is ${version}`);
});

test.skipIf(spawnSync('git', ['--version']).error)(
  'Git as Windows sets it up changes no byte of a checkout',
  () => {
    const folder = mkdtempSync(join(tmpdir(), 'salvage-wars-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    // Under a Git hook, GIT_DIR and its like would point these commands at the project's own repository.
    const options = { cwd: folder, env: { PATH: process.env.PATH } };
    const git = (...args: string[]) => spawnSync('git', ['-c', 'core.autocrlf=true', ...args], options);
    const files = { '.gitattributes': '.', 'README.md': '.', 'index.ts': 'src', 'icon-192.png': 'public' };
    for (const [name, from] of Object.entries(files)) copyFileSync(join(from, name), join(folder, name));
    git('init');
    git('add', '.');
    git('checkout-index', '--all', '--prefix=out/');
    for (const [name, from] of Object.entries(files))
      expect(readFileSync(join(folder, 'out', name)).equals(readFileSync(join(from, name))), name).toBe(true);
  },
);

test('every documented command can be typed in PowerShell', () => {
  const pages = readdirSync('docs', { recursive: true }).filter((name) => name.endsWith('.md'));
  const commands = ['README.md', ...pages.map((name) => join('docs', name))].flatMap((page) =>
    [
      ...readFileSync(page, 'utf8').matchAll(/```sh\n([^`]*)```|`([^`\n]*\b(?:npm|npx|node) [^`\n]*)`/g),
    ].flatMap(([, block, span]) => (block ?? span).split('\n')),
  );
  expect(commands).toContain('npm run dev');
  // It drops npm's `--`. It has no `NAME=value command` and no `\` at a line's end, and version 5 has no `&&`.
  expect(commands.filter((command) => / --( |$)|^\w+=|\\$|&&/.test(command))).toEqual([]);
});
