/** What each abbreviation that a player meets stands for. */
export type Glossary = Readonly<Record<string, string>>;

const patterns = new WeakMap<Glossary, RegExp>();

/** Splits a text so that the glossary's terms, singular or plural, are at the odd places. */
export function splitAtTerms(text: string, glossary: Glossary): string[] {
  let pattern = patterns.get(glossary);
  if (!pattern) {
    const terms = Object.keys(glossary)
      .sort((one, other) => other.length - one.length)
      .map((term) => term.replaceAll(/[^\w ]/g, '\\$&'));
    pattern = new RegExp(`\\b((?:${terms.join('|') || '(?!)'})s?)\\b`);
    patterns.set(glossary, pattern);
  }
  return text.split(pattern);
}

/** The tip for a term, singular or plural. */
export function explainTerm(word: string, glossary: Glossary): string {
  const term = Object.hasOwn(glossary, word) ? word : word.replace(/s$/, '');
  return `${term} · ${glossary[term] ?? ''}`;
}
