/** Gives the test an empty localStorage. As in a browser, its items are its own keys. */
export function emptyLocalStorage() {
  globalThis.localStorage = Object.create({
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, value) {
      this[key] = value;
    },
  });
}
