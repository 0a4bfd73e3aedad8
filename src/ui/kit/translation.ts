/** For each element whose text a translator has replaced: the children that React believes it has. */
const originals = new WeakMap<Node, readonly Node[]>();

/** Browsers' translators wrap their words in `font`, which the page itself never uses. */
const isTranslation = (node: Node): boolean => node.nodeName === 'FONT';

/** Works back through the translator's changes. Where it joined texts, they get their own words again. */
function childrenBefore(parent: Node, changes: readonly MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { target, addedNodes, removedNodes, previousSibling, oldValue } of changes.toReversed()) {
    if (oldValue !== null && !target.isConnected && children.includes(target)) target.nodeValue = oldValue;
    if (target !== parent) continue;
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

/** Takes the translation out of one element, for React to change. The translator then sees new text, and does it again. */
function restore(parent: Node): void {
  const children = originals.get(parent);
  if (!children || !originals.delete(parent) || ![...parent.childNodes].some(isTranslation)) return;
  for (const child of Array.from(parent.childNodes)) if (!children.includes(child)) child.remove();
  children.forEach((child, n) => {
    if (parent.childNodes[n] !== child) parent.insertBefore(child, parent.childNodes[n] ?? null);
  });
}

function remember(parent: Node, changes: readonly MutationRecord[]): void {
  const children = childrenBefore(parent, changes);
  if (children.some(isTranslation)) return;
  originals.set(parent, children);
  // React goes on writing to the texts that it made, though they have left the page.
  const writes = new MutationObserver(() => {
    writes.disconnect();
    restore(parent);
  });
  for (const child of children) if (child instanceof Text) writes.observe(child, { characterData: true });
}

/**
 * Lets the page be translated. A translator swaps React's text nodes for its own, after which
 * React would crash on moving them, and would leave old figures on screen.
 */
export function allowTranslation(root: Element): void {
  new MutationObserver((changes) => {
    const translated = changes.filter(({ addedNodes }) => [...addedNodes].some(isTranslation));
    for (const parent of new Set(translated.map(({ target }) => target))) remember(parent, changes);
  }).observe(root, { subtree: true, childList: true, characterDataOldValue: true });

  for (const name of ['appendChild', 'insertBefore', 'removeChild'] as const) {
    const change = Reflect.get(Node.prototype, name);
    Reflect.set(Node.prototype, name, function (this: Node, ...nodes: unknown[]): unknown {
      restore(this);
      return Reflect.apply(change, this, nodes);
    });
  }
}
