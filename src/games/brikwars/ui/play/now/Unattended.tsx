import type { ReactNode } from 'react';
import { Check } from '../../../../../ui/kit/Choice.tsx';
import { useScope } from '../scope.ts';

/** A side of Brains has nothing to decide, so its phases may as well end by themselves. */
export function Unattended(): ReactNode {
  const {
    session,
    snapshot: { notes },
  } = useScope();
  return (
    notes && (
      <Check
        checked={notes.unattended}
        onChange={(unattended) => void session.give([], { notes: { unattended } })}
      >
        Play my turns without me while I have only Brains
      </Check>
    )
  );
}
