import { build } from './build.mjs';
import { installBrowsers } from './install-browser.mjs';
import { installDependencies } from './install.mjs';
import { installPostgres } from './postgres.mjs';
import { runNpm, runTool } from './run.mjs';

const STEPS = {
  format: () => runTool('prettier', 'prettier', ['--check', '--log-level', 'warn', '.']),
  lint: () => runNpm(['run', '-s', 'lint']),
  types: () => runNpm(['run', '-s', 'types']),
  build: () => build(),
  unit: () => (installPostgres(), runTool('vitest', 'vitest', ['run'])),
  browser: async () => (await installBrowsers()) && runTool('@playwright/test', 'playwright', ['test']),
};

// `npm test lint unit` runs only those. Every step runs whatever came before, so one run shows all that is wrong.
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STEPS);
const unknown = chosen.find((name) => !Object.hasOwn(STEPS, name));
if (unknown) {
  console.error(`There is no step "${unknown}". The steps are: ${Object.keys(STEPS).join(', ')}.`);
  process.exit(2);
}

installDependencies();
const lines = [];
for (const name of chosen) {
  console.log(`\n== ${name}`);
  const start = performance.now();
  const passed = await STEPS[name]();
  if (!passed) process.exitCode = 1;
  lines.push(
    `${name.padEnd(8)} ${passed ? 'ok' : 'FAILED'} (${Math.round((performance.now() - start) / 1000)} s)`,
  );
}
console.log(`\n${lines.join('\n')}`);
