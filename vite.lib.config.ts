import { readdirSync } from 'node:fs';
import { defineConfig } from 'vite';
import { licences } from './scripts/licences.ts';

const workers = readdirSync(new URL('src/cli', import.meta.url)).filter((file) => file.endsWith('worker.ts'));

/** The command and the engine, for Node, with all that they use bundled in. Every file lands directly in lib/. */
export default defineConfig({
  publicDir: false,
  plugins: [licences()],
  // libsql is native, so npm installs the build for each system.
  ssr: { noExternal: true, external: ['libsql'] },
  build: {
    ssr: true,
    outDir: 'lib',
    target: 'node20',
    rolldownOptions: {
      input: [
        'src/index.ts',
        'src/helltank.ts',
        'src/brikwars.ts',
        'src/online.ts',
        'src/cli/main.ts',
        ...workers.map((file) => `src/cli/${file}`),
      ],
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
