import type { ReactNode } from 'react';
import { GameOffer } from '../ui/home/GameOffer.tsx';
import { PATHS } from '../ui/paths.ts';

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
      <GameOffer
        id="brikwars"
        name="BrikWars"
        soloNote="You are Rust, against Easy"
        load={() => import('../games/brikwars/ui/home/quick-start.ts')}
        first={
          <a
            className="button"
            aria-label="Workshop for BrikWars"
            data-tip="Design robots and armies, and print their cards"
            href={PATHS.designer('brikwars')}
          >
            Workshop
          </a>
        }
        last={
          <a
            className="button"
            aria-label="Arena for BrikWars"
            data-tip="Program robots, and let them fight by themselves"
            href={PATHS.arena('brikwars')}
          >
            Arena
          </a>
        }
      >
        A war of plastic bricks. Design robots, with the arithmetic done for you, program their Brains, and
        send them into battle.
      </GameOffer>
    </div>
  );
}
