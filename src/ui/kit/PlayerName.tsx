import type { ReactNode } from 'react';
import { playerText, SIDE_NAMES, type Side } from '../../core/sides.ts';

/** As `playerText`, but a name in any script leaves the words around it in their order. */
export function PlayerName({ side, name }: { side: Side; name: string }): ReactNode {
  if (playerText(side, name) === SIDE_NAMES[side]) return SIDE_NAMES[side];
  return (
    <>
      <bdi>{name}</bdi> ({SIDE_NAMES[side]})
    </>
  );
}
