import type { ReactNode } from 'react';
import { SIDE_NAMES, type Side } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { count } from '../../../../core/text.ts';
import { Abbr, WithGlossary } from '../../../../ui/kit/Abbr.tsx';
import { Counter } from '../../../../ui/map/Counter.tsx';
import { Folded } from '../../../../ui/replay/Folded.tsx';
import { unitPicture } from '../../art/unit-picture.ts';
import type { Loss } from '../../files/battle-report.ts';
import { UNIT_TYPES } from '../../rules/pieces.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { unitName } from '../../rules/wording.ts';

const FATES: Readonly<Record<Loss['cause'], string>> = {
  combat: 'destroyed',
  cornered: 'cornered',
  scrapped: 'scrapped',
  captured: 'caught inside',
};

interface Props {
  side: Side;
  losses: readonly Loss[];
  ruleset: Ruleset;
  onJump: (loss: Loss) => void;
}

export function LossCard({ side, losses: all, ruleset, onJump }: Props): ReactNode {
  const losses = all.filter(({ unit }) => unit.side === side);
  const worth = sum(losses, ({ unit }) => ruleset.units[unit.type].cost);
  const kinds = UNIT_TYPES.map((type) => ({
    type,
    lost: losses.filter(({ unit }) => unit.type === type).length,
  })).filter(({ lost }) => lost > 0);
  const toll = losses.length > 0 ? `${count(losses.length, 'BOPPER')}, worth ${count(worth, 'RP')}` : 'none';
  return (
    <section className="card side-card stack" data-side={side} aria-label={`${SIDE_NAMES[side]}’s losses`}>
      <h4 className="side-text">
        <WithGlossary>{`${SIDE_NAMES[side]}: ${toll}`}</WithGlossary>
      </h4>
      {losses.length > 0 && (
        <>
          <ul className="toll plain-list">
            {kinds.map(({ type, lost }) => (
              <li key={type}>
                <Counter picture={unitPicture({ side, type }, ruleset)} size={44} />
                <span>
                  {lost} <Abbr>{lost > 1 ? `${type}s` : type}</Abbr>
                </span>
              </li>
            ))}
          </ul>
          <Folded title="Each loss">
            <ol className="plain-list">
              {losses.map((loss) => (
                <li key={loss.unit.id}>
                  <button className="link" onClick={() => onJump(loss)}>
                    Turn {loss.turn}: {unitName(loss.unit)}, {FATES[loss.cause]} in {loss.hex}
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
