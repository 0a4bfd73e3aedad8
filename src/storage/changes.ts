type Listener = (key: string) => void;

/** Tells tabs which game or draft has changed. */
export class Changes {
  readonly #name: string;
  readonly #listeners = new Set<Listener>();
  #channel: BroadcastChannel | null = null;

  constructor(name: string) {
    this.#name = name;
  }

  tellOtherTabs(key: string): void {
    this.#open()?.postMessage(key);
  }

  tellAllTabs(key: string): void {
    this.tellOtherTabs(key);
    this.#tellThisTab(key);
  }

  /** The function returned stops the listening. */
  subscribe(listener: Listener): () => void {
    this.#open();
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #tellThisTab(key: string): void {
    for (const listener of Array.from(this.#listeners)) listener(key);
  }

  #open(): BroadcastChannel | null {
    try {
      this.#channel ??= new BroadcastChannel(this.#name);
      this.#channel.onmessage = ({ data }) => typeof data === 'string' && this.#tellThisTab(data);
    } catch {
      // A browser that blocks storage may block this too, and then there is nothing to follow.
    }
    return this.#channel;
  }
}
