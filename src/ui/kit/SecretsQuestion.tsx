import type { ReactNode } from 'react';
import { Dialog } from './Dialog.tsx';

interface Props {
  /** Such as "Rust’s" or "both sides’". */
  readonly whose: string;
  readonly onAnswer: (show: boolean) => void;
  /** What a yes would lead to. */
  readonly children: ReactNode;
}

/** The safe answer has the focus, so that a stray Enter shows nothing. */
export function SecretsQuestion({ whose, onAnswer, children }: Props): ReactNode {
  const actions = (
    <>
      <button onClick={() => onAnswer(true)}>Show the secrets</button>
      <button className="primary" data-autofocus onClick={() => onAnswer(false)}>
        Keep them hidden
      </button>
    </>
  );
  return (
    <Dialog title={`Show ${whose} secrets?`} onClose={() => onAnswer(false)} actions={actions}>
      <p>{children}</p>
    </Dialog>
  );
}
