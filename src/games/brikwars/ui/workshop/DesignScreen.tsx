import type { ReactNode } from 'react';
import { DesignView } from './DesignView.tsx';
import { DraftFrame } from './DraftFrame.tsx';

const ROOT: readonly string[] = [];

/** Edits a design that is a draft of its own. */
export function DesignScreen(): ReactNode {
  return (
    <DraftFrame>
      <DesignView at={ROOT} />
    </DraftFrame>
  );
}
