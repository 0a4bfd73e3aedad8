/** Lets Comlink talk over a child process's channel, from either end. */
export function endpointOf(channel) {
  const listeners = new Set<(event) => void>();
  channel.on('message', (data) => listeners.forEach((listener) => listener({ data })));
  return {
    postMessage: (message) => channel.send(message),
    addEventListener: (_type, listener) => listeners.add(listener),
    removeEventListener: (_type, listener) => listeners.delete(listener),
  };
}
