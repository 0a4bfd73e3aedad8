import type { ReactNode } from 'react';
import type { Picture } from '../../board/scene.ts';
import { SIDE_NAMES, type Side } from '../../core/sides.ts';
import { count } from '../../core/text.ts';
import type { Hex } from '../../hex/coords.ts';
import { WithGlossary } from '../kit/Abbr.tsx';
import { Counter } from '../map/Counter.tsx';
import { Folded } from './Folded.tsx';

interface Props {
  side: Side;
  /** Such as "3 units, worth 12 points". */
  toll: string;
  /** Those with none lost are left out. */
  kinds: readonly { name: string; plural?: string; lost: number; picture: Picture }[];
  /** `text` names the unit, and then its fate after a comma. */
  losses: readonly { turn: number; at: number; hex: Hex; text: string }[];
  jump: (at: number, hexes: readonly Hex[]) => void;
}

/** One side's losses in the battle report: by kind, and one by one. */
export function LossesCard({ side, toll, kinds, losses, jump }: Props): ReactNode {
  return (
    <section className="card side-card stack" data-side={side} aria-label={`${SIDE_NAMES[side]}’s losses`}>
      <h4 className="side-text">
        <WithGlossary>{`${SIDE_NAMES[side]}: ${losses.length > 0 ? toll : 'none'}`}</WithGlossary>
      </h4>
      {losses.length > 0 && (
        <>
          <ul className="toll plain-list">
            {kinds
              .filter(({ lost }) => lost > 0)
              .map(({ name, plural, lost, picture }, n) => (
                <li key={n}>
                  <Counter picture={picture} size={44} />
                  <span>
                    <WithGlossary>{count(lost, name, plural)}</WithGlossary>
                  </span>
                </li>
              ))}
          </ul>
          <Folded title="Each loss">
            <ol className="plain-list">
              {losses.map(({ turn, at, hex, text }, n) => (
                <li key={n}>
                  <button className="link" onClick={() => jump(at, [hex])}>
                    Turn {turn}: {text} in {hex}
                  </button>
                </li>
              ))}
            </ol>
          </Folded>
        </>
      )}
    </section>
  );
}
