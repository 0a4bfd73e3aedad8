import { useEffect, useState, type ReactNode } from 'react';
import { dismiss, useNotices, type Notice } from '../../store/notices.ts';
import { WithGlossary } from './Abbr.tsx';
import { IconButton } from './Icon.tsx';
import { RuleLink } from './RuleLink.tsx';

const SHOWN_MS = 9000;

function NoticeCard({ notice }: { notice: Notice }): ReactNode {
  const { id, tone, text, rule, action } = notice;
  const [held, setHeld] = useState(false);
  const close = (): void => dismiss((other) => other.id === id);
  useEffect(() => {
    if (tone === 'problem' || held) return undefined;
    const timer = setTimeout(() => dismiss((other) => other.id === id), action ? SHOWN_MS * 2 : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [id, tone, action, held]);
  return (
    <div
      className={`notice notice-${tone}`}
      role={tone === 'info' ? 'status' : 'alert'}
      onPointerEnter={() => setHeld(true)}
      onFocus={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
    >
      <p>
        <WithGlossary quiet>{text}</WithGlossary> {rule && <RuleLink rule={rule} />}
      </p>
      {action && (
        <button
          onClick={() => {
            close();
            action.run();
          }}
        >
          {action.label}
        </button>
      )}
      <IconButton icon="close" label="Dismiss" className="quiet" onClick={close} />
    </div>
  );
}

export function Notices(): ReactNode {
  const notices = useNotices((store) => store.notices);
  return (
    <section className="notices" aria-label="Messages">
      {notices.map((notice) => (
        <NoticeCard key={notice.id} notice={notice} />
      ))}
    </section>
  );
}
