import type { ReactElement } from 'react';
import { SIDE_COLOURS } from '../../art/palette.ts';
import { picture } from '../../art/token.ts';
import type { Picture } from '../../board/scene.ts';
import { paintTrail } from '../../board/trails.ts';
import { Counter } from '../map/Counter.tsx';
import '../map/pictures.css';

export type LegendEntry = readonly [picture: Picture, name: string, meaning: string];
export type LegendGroup = readonly [title: string, entries: readonly LegendEntry[]];

export const TRAIL: Picture = picture('trail', 80, (context) => {
  context.scale(0.68, 0.68);
  context.translate(-52, 0);
  paintTrail(context, { hexes: ['0000', '0202'], colour: SIDE_COLOURS.rust });
});

/** The key to a game's map. */
export function LegendSheet({ groups }: { readonly groups: readonly LegendGroup[] }): ReactElement {
  return (
    <div className="legend">
      {groups.map(([title, entries]) => (
        <section key={title}>
          <h3>{title}</h3>
          <ul>
            {entries.map(([shown, name, meaning]) => (
              <li key={shown.key}>
                <Counter picture={shown} size={54} />
                <span>
                  <strong>{name}</strong> {meaning}
                </span>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
