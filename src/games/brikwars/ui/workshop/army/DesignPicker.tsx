import type { ReactNode } from 'react';
import { Dialog } from '../../../../../ui/kit/Dialog.tsx';
import { DESIGNS } from '../../../content/designs.ts';
import type { Design } from '../../../rules/design/design.ts';
import { DesignButton } from '../DesignButton.tsx';

interface Props {
  readonly troopers: boolean;
  readonly own: readonly Design[];
  readonly onPick: (design: Design) => void;
  readonly onClose: () => void;
}

/** Offers the player's designs and the ready-made ones: either the troopers, or all the rest. */
export function DesignPicker({ troopers, own, onPick, onClose }: Props): ReactNode {
  const shelf = (title: string, designs: readonly Design[]): ReactNode => {
    const fitting = designs.filter(({ kind }) => (kind === 'trooper') === troopers);
    if (fitting.length === 0) return null;
    return (
      <section className="stack" aria-label={title}>
        <h3>{title}</h3>
        <div className="design-gallery">
          {fitting.map((design, n) => (
            <DesignButton key={n} design={design} onPick={() => onPick(design)} />
          ))}
        </div>
      </section>
    );
  };
  return (
    <Dialog title={troopers ? 'Add a trooper' : 'Add a machine'} size="large" onClose={onClose}>
      {shelf('Your designs', own)}
      {shelf('Ready-made', Object.values(DESIGNS))}
    </Dialog>
  );
}
