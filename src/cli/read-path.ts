import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { fail, ok, type Result } from '../core/result.ts';
import { LIMITS } from '../files/limits.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You may not read this file.',
};

/** A file's bytes, but never more than one past the limit, which is enough for the readers to refuse it. */
export async function readPath(path: string): Promise<Result<Uint8Array>> {
  try {
    return ok(await buffer(createReadStream(path, { end: LIMITS.bytes, highWaterMark: 1 << 20 })));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return fail({ code: 'unreadable', message: CAUSES[code] ?? message });
  }
}

/** A name from a file must not move the cursor, recolour the terminal or pass for a line of ours. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
