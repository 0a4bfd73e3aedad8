import { ReadFailure } from './read-failure.ts';

const TRACE = 'To make a map from it, open a map in the editor and use Trace a scan.';

/** How PNG, JPEG, GIF, WebP, BMP, TIFF, AVIF, HEIC and SVG files start, with each byte taken as one character. */
const PICTURE =
  /^(.PNG|[ÿ\ufffd][Ø\ufffd][ÿ\ufffd]|GIF8|RIFF.{4}WEBP|BM.{4}\0\0|II\*\0|MM\0\*|.{4}ftyp(avif|hei[cx]|mif1)|(<\?xml[^>]*>\s*)?<svg\b)/s;

/** Tiled saves a map as JSON or as XML. */
const TILED = /"(tiledversion|tilewidth)"\s*:|<map\s[^>]{0,500}\btilewidth=/;

/** People try these as maps, so their refusal says what to do instead. Null for any other file. */
export function foreignMap(input: Uint8Array | string, text: string): ReadFailure | null {
  const start = ArrayBuffer.isView(input)
    ? String.fromCharCode(...input.subarray(0, 200))
    : text || String(input);
  if (PICTURE.test(start))
    return new ReadFailure('not-ours', `This is a picture, not a Salvage Wars file. ${TRACE}`);
  if (start.startsWith('%PDF') || TILED.test(text)) {
    const what = start.startsWith('%PDF') ? 'a PDF' : 'a Tiled map';
    return new ReadFailure(
      'not-ours',
      `This is ${what}, not a Salvage Wars file. Export it as a picture first. ${TRACE}`,
    );
  }
  return null;
}

/** The shortest line that a mail program is likely to have broken. */
const WRAP_WIDTH = 40;

/** A mail program breaks long lines, even inside a word or a text. The parser then stops at such a break. */
export function wrapAdvice(text: string, offset: number, length: number): string {
  const end = /^[\r\n]/.test(text.charAt(offset + length)) ? offset + length : offset;
  const before = text.slice(Math.max(0, end - WRAP_WIDTH - 2), end);
  const line = end === offset ? /([^\r\n]*)\r?\n$/.exec(before)?.[1] : /[^\r\n]*$/.exec(before)?.[0];
  return line && line.length >= WRAP_WIDTH
    ? ' If the file was pasted into a mail, the mailer has wrapped its lines: send it as an attachment instead.'
    : '';
}
