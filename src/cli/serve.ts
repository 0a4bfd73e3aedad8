import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import open from 'open';
import type { Catalog } from '../core/catalog.ts';
import { startHost, type Host } from '../server/host.ts';
import { siteHandler } from '../server/site.ts';
import { serveFlags, type ServeFlags } from './serve-flags.ts';

/** A stop waits this long for the requests that are under way. Whatever was answered is stored already. */
const STOP_MS = 5000;

function whyNotListening(error: NodeJS.ErrnoException, { port, listen }: ServeFlags): string {
  if (error.code === 'EADDRNOTAVAIL' || error.syscall === 'getaddrinfo')
    return `Cannot listen on "${listen}", which is not an address of this machine. --listen 0.0.0.0 takes them all.`;
  if (error.code !== 'EADDRINUSE') return `Cannot serve on port ${port}: ${error.message}`;
  return (
    `Port ${port} is already in use. If Salvage Wars is running there, open http://127.0.0.1:${port}/.\n` +
    'Otherwise stop that program, or choose another port with --port N. Saved games are kept apart for each port.'
  );
}

const log = (line: string): void => console.log(`${new Date().toISOString()} ${line}`);

/** A second signal finds no listener, and ends the process at once. */
function stopOnSignal(host: Host): void {
  const stop = (): void => {
    process.off('SIGTERM', stop).off('SIGINT', stop);
    setTimeout(() => process.exit(0), STOP_MS).unref();
    void host.close().finally(() => process.exit(0));
  };
  process.on('SIGTERM', stop).on('SIGINT', stop);
}

/** Gives the exit status once it is listening; the server then keeps the process alive. */
export async function serve(args: string[]): Promise<number> {
  const flags = serveFlags(args);
  const folder = fileURLToPath(new URL('../dist', import.meta.url));
  if (!existsSync(join(folder, 'index.html'))) {
    console.error(`The game is not built: ${folder} has no index.html. Run "npm run build".`);
    return 1;
  }
  const catalog = async (): Promise<Catalog> => (await import('../games/index.ts')).GAMES;
  let host: Host;
  try {
    host = await startHost(siteHandler(folder), flags.port, flags.listen, { ...flags, catalog, log });
  } catch (error) {
    console.error(whyNotListening(error as NodeJS.ErrnoException, flags));
    return 1;
  }
  stopOnSignal(host);
  const forFriends = host.address && host.address !== host.local ? `Friends can open ${host.address}\n` : '';
  console.log(`Salvage Wars is at ${host.local}\n${forFriends}Press Ctrl+C to stop.`);
  if (flags.storageChosen) void host.online();
  if (flags.open) await open(host.local).catch(() => console.error('Open that address in your browser.'));
  return 0;
}
