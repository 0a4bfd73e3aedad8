import type { ReactNode } from 'react';
import { GameOffer } from '../ui/home/GameOffer.tsx';

/** The games that the home screen offers beside its own. */
export function OtherGames(): ReactNode {
  return (
    <div className="game-offers">
      <GameOffer
        id="helltank"
        name="Helltank"
        soloNote="You are Cobalt, against Easy"
        load={() => import('../games/helltank/ui/home/quick-start.ts')}
      >
        The same city, before it fell. Tanks, hovercraft and one monstrous machine move one at a time, and are
        shot at as they go.
      </GameOffer>
    </div>
  );
}
