import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import type { Settings } from '../server/settings.ts';
import { DEFAULT_PORT, UsageError } from './usage.ts';

export interface ServeFlags extends Pick<Settings, 'storage' | 'publicUrl' | 'proxies'> {
  readonly port: number;
  readonly listen: string;
  readonly open: boolean;
  /** Someone who names a place for the games should hear at once if it cannot be used. */
  readonly storageChosen: boolean;
}

function numberOf(flag: string, text: string, most: number): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= most) return Number(text);
  throw new UsageError(`${flag} takes a number from 0 to ${most}, not "${text}".`);
}

function publicUrlOf(text: string): string {
  if (!/^https?:\/\/[^?#@]+$/i.test(text) || !URL.canParse(text))
    throw new UsageError(`--public-url takes an address such as https://games.example.org/, not "${text}".`);
  return new URL(text.replace(/\/?$/, '/')).href;
}

function storageOf(folder: string | undefined, url: string | undefined): Settings['storage'] {
  if (url === undefined) return { folder: resolve(folder ?? envPaths('salvage-wars', { suffix: '' }).data) };
  if (folder !== undefined)
    throw new UsageError('Games are kept in one place: give --data or --database, not both.');
  // The URL may hold a password, so it is not quoted.
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new UsageError('--database takes a URL that begins with postgres://.');
  return { url };
}

export function serveFlags(args: string[]): ServeFlags {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    options: {
      port: text,
      listen: text,
      data: text,
      database: text,
      'public-url': text,
      proxies: text,
      'no-open': { type: 'boolean' },
    },
  });
  const empty = (['listen', 'data'] as const).find((flag) => values[flag] === '');
  if (empty) throw new UsageError(`--${empty} is given no value.`);
  return {
    port: values.port === undefined ? DEFAULT_PORT : numberOf('--port', values.port, 65_535),
    listen: values.listen?.replace(/^\[(.*)\]$/, '$1') ?? '127.0.0.1',
    open: !values['no-open'],
    storage: storageOf(values.data, values.database),
    storageChosen: (values.data ?? values.database) !== undefined,
    publicUrl: values['public-url'] === undefined ? undefined : publicUrlOf(values['public-url']),
    proxies: numberOf('--proxies', values.proxies ?? '0', 9),
  };
}
