import { fill, roundedBox, stroke, write } from './canvas.ts';
import type { Picture, Piece, PieceKind } from './scene.ts';

const INK = '#1d1a16';
const CREAM = '#fffaf0';
const STRIP_WIDTH = 68;
const MOST_TABS = 4;

/** How many pieces a stack has. */
export const countPicture = (count: number): Picture => ({
  key: `count ${count}`,
  width: 28,
  height: 28,
  draw(context) {
    const plate = roundedBox(-10.5, -10.5, 21, 21, 7);
    fill(context, plate, INK);
    stroke(context, plate, CREAM, 1.4);
    write(context, String(count), { x: 0, y: 0, size: 22, colour: CREAM, width: 17 });
  },
});

/** One tab for each kind of piece, with how many there are of it. */
export function tabsOf(pieces: readonly Piece[]): PieceKind[] {
  const counts = new Map<string, { kind: PieceKind; count: number }>();
  for (const { kind } of pieces) {
    if (!kind) continue;
    const key = kind.face + kind.name;
    counts.set(key, { kind, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  const tabs = [...counts.values()].map(({ kind, count }) => ({
    ...kind,
    name: count > 1 ? count + kind.name : kind.name,
  }));
  return tabs.length > MOST_TABS
    ? [...tabs.slice(0, MOST_TABS - 1), { name: '+', face: INK, ink: CREAM }]
    : tabs;
}

/** The strip that names what lies beneath a counter. */
export function stripPicture(tabs: readonly PieceKind[]): Picture {
  return {
    key: `strip ${tabs.map(({ name, face }) => name + face).join()}`,
    width: STRIP_WIDTH + 4,
    height: 22,
    draw(context) {
      const natural = tabs.map(({ name }) => 7 + name.length * 8);
      const total = natural.reduce((all, width) => all + width, 0);
      const squeeze = Math.min(1, STRIP_WIDTH / total);
      let x = (-total * squeeze) / 2;
      tabs.forEach(({ name, face, ink }, n) => {
        const width = (natural[n] ?? 0) * squeeze;
        const tab = roundedBox(x, -7.5, width, 15, 3);
        fill(context, tab, face);
        stroke(context, tab, ink, 1.1);
        write(context, name, { x: x + width / 2, y: 0, size: 16.5, colour: ink, width: width - 3 });
        x += width;
      });
    },
  };
}
