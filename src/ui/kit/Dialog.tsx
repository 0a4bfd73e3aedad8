import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { IconButton } from './Icon.tsx';
import { noteQuestion } from './press-guard.ts';

interface Props {
  title: ReactNode;
  /** Without it, only the dialog's own buttons close it. */
  onClose?: () => void;
  size?: 'small' | 'large' | 'cover';
  actions?: ReactNode;
  children?: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. It focuses the element marked `data-autofocus`. */
export function Dialog({ title, onClose, size = 'small', actions, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    noteQuestion();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className={`dialog dialog-${size}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file picker inside the dialog raises this event too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose?.();
      }}
      // Browsers close a dialog on a second Escape, whatever the page says.
      onClose={({ currentTarget: dialog }) => dialog.isConnected && !dialog.open && dialog.showModal()}
    >
      <header className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        {onClose && <IconButton icon="close" label="Close" className="quiet" onClick={onClose} />}
      </header>
      <div className="dialog-body" tabIndex={size === 'large' ? 0 : undefined}>
        {children}
      </div>
      {actions && <footer className="dialog-actions">{actions}</footer>}
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  confirm: string;
  cancel?: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function Confirm({
  title,
  confirm,
  cancel = 'Cancel',
  onConfirm,
  onClose,
  children,
}: ConfirmProps): ReactNode {
  const actions = (
    <>
      <button onClick={onClose}>{cancel}</button>
      <button
        className="primary"
        data-autofocus
        onClick={() => {
          onClose();
          onConfirm();
        }}
      >
        {confirm}
      </button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {children}
    </Dialog>
  );
}
