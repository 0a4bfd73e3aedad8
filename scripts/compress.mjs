import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** Fonts and pictures are compressed already. */
const TEXT = /\.(html|js|css|json|svg|txt|webmanifest)$/;

/** Writes `NAME.gz` beside each text file of a folder, for the server to send in its place. */
export function compress(folder) {
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((each) =>
    TEXT.test(each),
  ))
    writeFileSync(join(folder, `${name}.gz`), gzipSync(readFileSync(join(folder, name))));
}
