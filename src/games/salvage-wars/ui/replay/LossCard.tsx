import type { ReactNode } from 'react';
import type { Side } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { count } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { LossesCard } from '../../../../ui/replay/LossesCard.tsx';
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
  jump: (at: number, hexes: readonly Hex[]) => void;
}

export function LossCard({ side, losses: all, ruleset, jump }: Props): ReactNode {
  const losses = all.filter(({ unit }) => unit.side === side);
  const worth = sum(losses, ({ unit }) => ruleset.units[unit.type].cost);
  return (
    <LossesCard
      side={side}
      toll={`${count(losses.length, 'BOPPER')}, worth ${count(worth, 'RP')}`}
      kinds={UNIT_TYPES.map((type) => ({
        name: type,
        lost: losses.filter(({ unit }) => unit.type === type).length,
        picture: unitPicture({ side, type }, ruleset),
      }))}
      losses={losses.map((loss) => ({ ...loss, text: `${unitName(loss.unit)}, ${FATES[loss.cause]}` }))}
      jump={jump}
    />
  );
}
