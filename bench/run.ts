import { readdirSync } from 'node:fs';

// Each `NN-name.bench.ts` prints its own lines. `npm run bench name` runs only those so named.
const names = process.argv.slice(2);
const files = readdirSync(import.meta.dirname).filter(
  (file) => file.endsWith('.bench.ts') && (names.length === 0 || names.some((name) => file.includes(name))),
);
for (const file of files.sort()) await import(`./${file}`);
