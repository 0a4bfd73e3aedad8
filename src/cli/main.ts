#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { outliveReaders } from './output.ts';
import { isUsageError, USAGE, UsageError } from './usage.ts';

function version(): string {
  const manifest = readFileSync(new URL('../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

function print(text: string): number {
  console.log(text);
  return 0;
}

/** Gives the exit status. Each command loads only what it needs. */
async function main(args: string[]): Promise<number> {
  const [command = '', ...rest] = args;
  if (command === 'simulate') return (await import('./simulate.ts')).simulate(rest);
  if (command === 'help' || args.includes('--help') || args.includes('-h')) return print(USAGE);
  if (command === '--version' || command === '-v') return print(version());
  if (command === 'check') return (await import('./check.ts')).check(rest);
  if (command === 'serve' || command === '' || command.startsWith('-'))
    return (await import('./serve.ts')).serve(command === 'serve' ? rest : args);
  throw new UsageError(`There is no command "${command}". There are "check" and "simulate".`);
}

outliveReaders();
try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (!isUsageError(error)) throw error;
  console.error(`${error.message}\nSee "salvage-wars --help".`);
  process.exitCode = 2;
}
