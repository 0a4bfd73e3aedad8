import { useState, type ReactNode } from 'react';

/** Draws its children only once it is opened, because they may be a very long list. */
export function Folded({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className="folded" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}
