export type Origin = 'V' | 'R' | 'J' | 'X';

export const ORIGINS: Readonly<Record<Origin, { readonly name: string; readonly meaning: string }>> = {
  V: { name: 'Variant', meaning: 'Stated by the Salvage Wars variant.' },
  R: {
    name: 'Rivets',
    meaning: 'A rule of Rivets, known to us second-hand from published summaries and player aids.',
  },
  J: { name: 'Our ruling', meaning: 'Our ruling, where the sources are silent or unclear.' },
  X: {
    name: 'Reconstructed',
    meaning:
      'Our stand-in for something that is in the printed games, which we lack. The original may differ.',
  },
};
