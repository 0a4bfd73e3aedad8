import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPostgres } from '../../../scripts/postgres.mjs';

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A new database in a temporary folder. It listens only on a socket file there, so it needs no free port. */
export async function startPostgres() {
  const bin = findPostgres();
  if (!bin) throw new Error('PostgreSQL is not installed, and with CI set its tests are never skipped.');
  const folder = mkdtempSync(join(tmpdir(), 'salvage-pg-'));
  const options = { ...owner(), cwd: folder, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  if (options.uid) chownSync(folder, options.uid, options.gid);
  const data = join(folder, 'data');
  execFileSync(
    join(bin, 'initdb'),
    ['-D', data, '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  );
  let server;

  async function start() {
    server = spawn(join(bin, 'postgres'), ['-D', data, '-k', folder, '-h', '', '-F'], options);
    let said = '';
    await new Promise((resolve, reject) => {
      server.stderr.on(
        'data',
        (text) => (said += text).includes('ready to accept connections') && resolve(null),
      );
      server.on('exit', () => reject(new Error(`PostgreSQL ended. ${said}`)));
    });
  }

  /** Drops every connection at once. */
  async function stop() {
    if (server.kill('SIGINT')) await once(server, 'exit');
  }

  await start();
  const url = `postgres://test@/postgres?host=${encodeURIComponent(folder)}`;
  return { url, start, stop, remove: () => stop().then(() => rmSync(folder, { recursive: true })) };
}
