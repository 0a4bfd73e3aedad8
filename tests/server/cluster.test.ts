import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe } from 'vitest';
import { findPostgres } from '../../scripts/postgres.mjs';
import { startCluster } from './cluster/cluster.ts';
import { noticeTests } from './cluster/notices.ts';
import { orderTests, outageTests } from './cluster/orders.ts';
import { seatTests } from './cluster/seats.ts';
import { upgradeTests } from './cluster/upgrades.ts';

let outDir;

// The tests start a dozen servers, and a bundle starts several times as fast as the sources. It must lie where it finds libsql.
beforeAll(async () => {
  mkdirSync('node_modules/.cache', { recursive: true });
  outDir = mkdtempSync(resolve('node_modules/.cache/server-'));
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['libsql'] },
    build: {
      ssr: 'tests/server/cluster/server-process.ts',
      outDir,
      rolldownOptions: { output: { entryFileNames: 'server.mjs', chunkFileNames: '[name]-[hash].mjs' } },
    },
  });
}, 120_000);

afterAll(() => rmSync(outDir, { recursive: true }));

for (const kind of ['SQLite', 'PostgreSQL'] as const) {
  const skip = kind === 'PostgreSQL' && !findPostgres() && !process.env.CI;
  describe.skipIf(skip)(`two processes on ${kind}`, () => {
    let cluster;
    beforeAll(async () => void (cluster = await startCluster(kind, join(outDir, 'server.mjs'))), 120_000);
    afterAll(() => cluster?.stop(), 120_000);
    const suites = [
      seatTests,
      orderTests,
      noticeTests,
      ...(kind === 'PostgreSQL' ? [outageTests] : []),
      upgradeTests,
    ];
    for (const suite of suites) suite(() => cluster);
  });
}
