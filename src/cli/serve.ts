import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import open from 'open';
import { siteHandler } from '../server/site.ts';
import { DEFAULT_PORT, UsageError } from './usage.ts';

const HOST = '127.0.0.1';

function portOf(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new UsageError(`--port takes a number from 0 to 65535, not "${text}".`);
}

function whyNotListening(error: NodeJS.ErrnoException, port: number): string {
  if (error.code !== 'EADDRINUSE') return `Cannot serve on port ${port}: ${error.message}`;
  return (
    `Port ${port} is already in use. If Salvage Wars is running there, open http://${HOST}:${port}/.\n` +
    'Otherwise stop that program, or choose another port with --port N. Saved games are kept apart for each port.'
  );
}

/** Gives the exit status once it is listening; the server then keeps the process alive. */
export async function serve(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { port: { type: 'string' }, 'no-open': { type: 'boolean' } },
  });
  const port = values.port === undefined ? DEFAULT_PORT : portOf(values.port);
  const folder = fileURLToPath(new URL('../dist', import.meta.url));
  if (!existsSync(join(folder, 'index.html'))) {
    console.error(`The game is not built: ${folder} has no index.html. Run "npm run build".`);
    return 1;
  }
  const server = createServer(siteHandler(folder)).listen(port, HOST);
  try {
    await once(server, 'listening');
  } catch (error) {
    console.error(whyNotListening(error as NodeJS.ErrnoException, port));
    return 1;
  }
  // A connection that cannot be accepted, as when too many are open, must not end the others.
  server.on('error', ({ message }) => console.error(`A connection failed. ${message}`));
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  console.log(`Salvage Wars is at ${address}\nPress Ctrl+C to stop.`);
  if (!values['no-open'])
    await open(address).catch(() => console.error('Open that address in your browser.'));
  return 0;
}
