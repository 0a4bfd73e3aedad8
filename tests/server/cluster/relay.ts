import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Stands before a server as a load balancer does: its address outlasts a restart, and it can lose the line. */
export async function startRelay(portOfServer: () => number) {
  const open = new Set();
  let cutOff = false;
  const relay = createServer({ noDelay: true }, (client) => {
    if (cutOff) return client.destroy();
    const server = connect({ port: portOfServer(), host: '127.0.0.1', noDelay: true });
    for (const [one, other] of [
      [client, server],
      [server, client],
    ]) {
      open.add(one);
      one.on('error', () => {}).on('close', () => (open.delete(one), other.destroySoon()));
      one.pipe(other);
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  function cut() {
    cutOff = true;
    for (const socket of open) socket.destroy();
  }
  return {
    url: `http://127.0.0.1:${relay.address().port}/`,
    cut,
    mend: () => (cutOff = false),
    close: () => (cut(), relay.close()),
  };
}
