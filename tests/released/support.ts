import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

export const fixturePath = (name: string) => `tests/fixtures/v1/${name}`;

export const fixtureText = (name: string) => readFileSync(fixturePath(name), 'utf8');

export const node = (...args: string[]) => spawnSync(process.execPath, args, { encoding: 'utf8' });

/** Leaves out every `version`, which may rise. Compare with `toMatchObject`, so that fields may be added. */
export const parseUnversioned = (text: string) =>
  JSON.parse(text, (key, value) => (key === 'version' ? undefined : value));
