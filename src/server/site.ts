import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import sirv from 'sirv';
import { POLICY } from './policy.ts';

const HEADERS = {
  'Content-Security-Policy': `${POLICY}; frame-ancestors 'none'`,
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
};

/**
 * sirv pipes a file and then forgets it. A file that cannot be read would end the process, and each dropped
 * download would leave its file open until no more could be opened.
 */
function watchFile(file: Readable, request: IncomingMessage, response: ServerResponse): void {
  file.on('error', (fault) => abandon(response, fault));
  request.on('error', () => file.destroy());
}

function abandon(response: ServerResponse, fault: unknown): void {
  console.error(`A file could not be served. ${String(fault)}`);
  response.destroy();
}

/** Answers with the files of a built site, and sends `NAME.gz` for `NAME` to a client that takes it. */
export function siteHandler(folder: string): RequestListener {
  // With `dev`, each file is looked up when it is asked for, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true, gzip: true });
  return (request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    // HTTP lets a server ignore a range. No file here is large enough to need one, and sirv misreads several forms.
    delete request.headers.range;
    response.on('pipe', (file: Readable) => watchFile(file, request, response));
    try {
      files(request, response, () => {
        response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
      });
    } catch (fault) {
      abandon(response, fault);
    }
  };
}
