import { useEffect, useState, type ReactNode } from 'react';
import { count } from '../../core/text.ts';
import { dismiss, useNotices, type Notice } from '../../store/notices.ts';
import { WithGlossary } from './Abbr.tsx';
import { IconButton } from './Icon.tsx';
import { RuleLink } from './RuleLink.tsx';

const SHOWN_MS = 9000;
/** Further problems wait their turn, so that they do not cover the screen. */
const MOST_PROBLEMS = 3;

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
  const isProblem = ({ tone }: Notice): boolean => tone === 'problem';
  const waiting = notices.filter(isProblem).slice(0, -MOST_PROBLEMS);
  return (
    <section className="notices" aria-label="Messages">
      {waiting.length > 0 && (
        <div className="notice notice-problem">
          <p>{count(waiting.length, 'earlier problem')} will show as you dismiss these.</p>
          <button onClick={() => dismiss(isProblem)}>Dismiss all</button>
        </div>
      )}
      {notices
        .filter((notice) => !waiting.includes(notice))
        .map((notice) => (
          <NoticeCard key={notice.id} notice={notice} />
        ))}
    </section>
  );
}
