/** Lets Comlink talk over a child process's channel, from either end. */
export function endpointOf(channel) {
  const listeners = new Set<(event) => void>();
  channel.on('message', (data) => listeners.forEach((listener) => listener({ data })));
  return {
    // Comlink says goodbye whenever a proxy is collected, which may be long after its process has gone.
    postMessage: (message) => channel.send(message, () => {}),
    addEventListener: (_type, listener) => listeners.add(listener),
    removeEventListener: (_type, listener) => listeners.delete(listener),
  };
}
