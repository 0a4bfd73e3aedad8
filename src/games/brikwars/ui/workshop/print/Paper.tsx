import { useEffect, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { useMedia } from '../../../../../ui/appearance.ts';
import './paper.css';

/** Takes the place of the whole screen on paper, however printing was asked for. It costs nothing until then. */
export function WhenPrinting({ children }: { children: ReactNode }): ReactNode {
  const [asked, setAsked] = useState(false);
  const printing = useMedia('print');
  useEffect(() => {
    const listening = new AbortController();
    // The browser lays out the pages as soon as this event is over.
    addEventListener('beforeprint', () => flushSync(() => setAsked(true)), listening);
    addEventListener('afterprint', () => setAsked(false), listening);
    return () => listening.abort();
  }, []);
  return (asked || printing) && createPortal(<div className="paper printed">{children}</div>, document.body);
}

/** What will be printed, on the screen. */
export function Preview({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="stack">
      <p className="muted small">This is what Print gives, on A4 or Letter paper.</p>
      <div className="paper">{children}</div>
    </div>
  );
}
