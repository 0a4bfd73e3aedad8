/** What a write fails with once its reader, such as `head` or a terminal, has gone. */
const READER_GONE = ['EPIPE', 'EOF', 'ECONNRESET', 'EIO'];

/** Lets the command finish its work when nobody reads its output. Output lost in any other way is a failure. */
export function outliveReaders(): void {
  // There is nowhere left to report this one.
  process.stderr.on('error', () => {});
  process.stdout.on('error', ({ code = '', message }: NodeJS.ErrnoException) => {
    if (READER_GONE.includes(code)) return;
    console.error(`The output could not be written. ${message}`);
    process.exit(1);
  });
}
