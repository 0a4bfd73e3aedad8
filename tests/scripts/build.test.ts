import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { build } from '../../scripts/build.mjs';
import { noticeOf } from '../../scripts/licences.ts';

beforeAll(async () => expect(await build()).toBe(true), 300_000);

test('each script, style and page of the site has a compressed copy, which the offline cache leaves out', () => {
  const names = readdirSync('dist', { recursive: true }).filter((name) => /\.(js|css|html|json)$/.test(name));
  expect(names).toContain('sw.js');
  for (const path of names.map((name) => join('dist', name)))
    expect(gunzipSync(readFileSync(`${path}.gz`)).equals(readFileSync(path)), path).toBe(true);
  expect(readFileSync('dist/sw.js', 'utf8')).not.toContain('.gz"');
});

test.each([
  ['lib', 'sirv'],
  ['dist', 'pixi.js'],
])('every notice in %s/licences.txt has the terms of its licence', (folder, bundled) => {
  const notices = readFileSync(`${folder}/licences.txt`, 'utf8')
    .split(/^-{80}\n/m)
    .slice(1);
  const nameIn = (notice: string) => notice.split(' ')[0];
  expect(notices.map(nameIn)).toContain(bundled);
  const hasTerms = (notice: string) =>
    /copyright/i.test(notice) && /warrant|mozilla\.org\/MPL\/2\.0.*Source: \S+/is.test(notice);
  expect(notices.filter((notice) => !hasTerms(notice)).map(nameIn)).toEqual([]);
});

test('a bundled package whose licence text cannot be supplied stops the build', () => {
  const folder = mkdtempSync(join(tmpdir(), 'salvage-wars-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'bare', license: 'ISC' }));
  expect(() => noticeOf(folder)).toThrow('bare is bundled, and has no text of its licence');
});
