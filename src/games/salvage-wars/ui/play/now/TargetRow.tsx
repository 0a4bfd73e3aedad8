import type { ReactNode } from 'react';
import type { Picture } from '../../../../../board/scene.ts';
import { capital } from '../../../../../core/text.ts';
import { PHONE } from '../../../../../ui/appearance.ts';
import { board } from '../../../../../ui/map/the-board.ts';
import { PieceButton } from '../../../../../ui/table/PieceButton.tsx';
import { complexPicture } from '../../../art/complex-picture.ts';
import { unitPicture } from '../../../art/unit-picture.ts';
import { isComplex, type Complex, type Unit } from '../../../rules/pieces.ts';
import type { View } from '../../../rules/view.ts';
import { nameOf } from '../../../rules/wording.ts';

export const pictureOf = (view: View, piece: Unit | Complex): Picture =>
  isComplex(piece) ? complexPicture(piece) : unitPicture(piece, view.scenario.ruleset);

interface Props {
  view: View;
  target: Unit | Complex;
  detail: string;
  onPick: () => void;
  /** Goes ahead at the best odds, without a look at the plan. */
  quick: { label: string; run: () => void } | null;
}

export function TargetRow({ view, target, detail, onPick, quick }: Props): ReactNode {
  return (
    <li className="target-row compact">
      <PieceButton
        picture={pictureOf(view, target)}
        name={capital(nameOf(target))}
        detail={detail}
        onClick={() => {
          onPick();
          if (matchMedia(PHONE).matches) board.closeIn(target.hex);
          board.reveal(target.hex);
        }}
      />
      {quick && (
        <button aria-label={`${quick.label} against ${nameOf(target)}`} onClick={quick.run}>
          {quick.label}
        </button>
      )}
    </li>
  );
}
