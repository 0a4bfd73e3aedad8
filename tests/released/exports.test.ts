import { beforeAll, expect, test } from 'vitest';
import { build } from '../../scripts/build.mjs';
import { fixturePath, node } from './support.ts';

// It imports the package by name, and so gets the built lib/.
const program = fixturePath('program.ts');

beforeAll(async () => expect(await build(['lib'])).toBe(true), 300_000);

test('a program written against version 1 still compiles', () => {
  const flags = '--ignoreConfig --strict --noEmit --module nodenext --types node'.split(' ');
  expect(node('node_modules/typescript/bin/tsc', ...flags, program)).toMatchObject({ stdout: '', status: 0 });
});

test('and it still runs', () => {
  expect(node('--import', 'tsx', program)).toMatchObject({
    stderr: '',
    stdout: 'It works: true\n',
    status: 0,
  });
});
