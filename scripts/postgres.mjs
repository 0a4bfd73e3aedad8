import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installFromDebian } from './install-debian.mjs';

const DEBIAN = '/usr/lib/postgresql';

/** The folder with `initdb` and `postgres`, or undefined. Debian keeps them off the PATH. */
export function findPostgres() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...debian];
  return folders.find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
}

export function installPostgres() {
  if (!findPostgres()) installFromDebian(['postgresql']);
  if (findPostgres()) return;
  const outcome = process.env.CI ? 'fail, because CI is set' : 'be skipped';
  console.error(`PostgreSQL is not installed, so its tests will ${outcome}.`);
}
