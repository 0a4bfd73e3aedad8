type Listener = (id: string) => void;

const listeners = new Set<Listener>();
let channel: BroadcastChannel | null = null;

function tellThisTab(id: string): void {
  for (const listener of Array.from(listeners)) listener(id);
}

function openChannel(): BroadcastChannel | null {
  try {
    channel ??= new BroadcastChannel('salvage-wars/games');
    channel.onmessage = ({ data }) => typeof data === 'string' && tellThisTab(data);
  } catch {
    // A browser that blocks storage may block this too, and then there is nothing to follow.
  }
  return channel;
}

export function tellOtherTabs(id: string): void {
  openChannel()?.postMessage(id);
}

export function tellAllTabs(id: string): void {
  tellOtherTabs(id);
  tellThisTab(id);
}

/** Hears of other tabs' saves, and of any game that is made, renamed or deleted. The function returned ends that. */
export function onGamesChanged(listener: Listener): () => void {
  openChannel();
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const onGameChanged = (id: string, listener: () => void): (() => void) =>
  onGamesChanged((changed) => changed === id && listener());
