import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { decrypt } from 'http_ece';
import { onTestFinished } from 'vitest';

/** A browser's push service, on loopback, with one device. `notices` has what that device could decrypt. */
export async function pushService() {
  const privateKey = createECDH('prime256v1');
  const keys = { p256dh: privateKey.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
  const service = { notices: [], authorizations: [], status: 201, address: { endpoint: '', keys } };
  const server = createServer(async (request, response) => {
    const text = decrypt(await buffer(request), { version: 'aes128gcm', privateKey, authSecret: keys.auth });
    service.notices.push(JSON.parse(text));
    service.authorizations.push(request.headers.authorization);
    response.writeHead(service.status).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  service.address.endpoint = `http://127.0.0.1:${server.address().port}/device`;
  return service;
}
