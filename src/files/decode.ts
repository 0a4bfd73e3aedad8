import { byteLength, LIMITS, MEGABYTES } from './limits.ts';
import { ReadFailure } from './read-failure.ts';

/** Without a byte-order mark, UTF-16 shows in the zero byte of the first character, which JSON keeps to ASCII. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

const GUESSED =
  'The file is not UTF-8, so its encoding is a guess: it was read as Windows-1252 (Western European). If a name looks wrong, save the file as UTF-8 in your editor and open it again.';

function decodeBytes(bytes: Uint8Array, warnings: string[]): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Older Windows editors save in their own code page. A file that is partly good UTF-8 is damaged instead.
    const lossy = new TextDecoder(encoding).decode(bytes);
    if (encoding === 'utf-8' && !/[\u0080-\ufffc]/.test(lossy)) {
      warnings.push(GUESSED);
      // Streaming keeps Node 20 from taking this encoding for Latin-1.
      return new TextDecoder('windows-1252').decode(bytes, { stream: true });
    }
    const line = lossy.slice(0, lossy.indexOf('\ufffd')).split('\n').length;
    if (lossy.includes('\0')) return lossy;
    throw new ReadFailure(
      'encoding',
      `Line ${line} holds bytes that are not ${encoding.toUpperCase()} text. Save the file as UTF-8.`,
    );
  }
}

/** JSON copied from a forum or a chat comes between Markdown fences. Lines keep their numbers. */
function unfenced(text: string): string {
  const [start, body] = [text.indexOf('```'), text.trimEnd()];
  if (start < 0 || text.slice(0, start).trim() !== '' || !body.endsWith('```')) return text;
  return body.slice(0, -3).replace(/```\w*/, (fence) => ' '.repeat(fence.length));
}

/** A file's text, however an editor saved it. A guess at its encoding is added to `warnings`. */
export function decode(input: Uint8Array | string, warnings: string[]): string {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input))
    throw new ReadFailure('not-ours', 'A file must be given as its text or its bytes.');
  if (input.length > LIMITS.bytes || (typeof input === 'string' && byteLength(input) > LIMITS.bytes))
    throw new ReadFailure('over-limit', `The file is larger than the limit of ${MEGABYTES}.`);
  const text = (typeof input === 'string' ? input : decodeBytes(input, warnings)).replace(/^\ufeff+/, '');
  if (text.trim() === '') throw new ReadFailure('empty', 'The file is empty.');
  if (text.slice(0, 1000).includes('\0'))
    throw new ReadFailure(
      'not-ours',
      'This is not a text file. Salvage Wars files are JSON: unpack an archive first.',
    );
  return unfenced(text);
}
