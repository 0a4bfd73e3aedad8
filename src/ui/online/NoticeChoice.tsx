import { useEffect, useState, type ReactNode } from 'react';
import type { Result } from '../../core/result.ts';
import { getsNotices, startNotices, stopNotices } from '../../store/online/push.ts';
import type { Seat } from '../../store/online/seats.ts';
import { Check } from '../kit/Choice.tsx';
import { useTable } from './table.ts';
import { useRequest } from './use-request.ts';

/** Push notices for one seat, or why this browser cannot have them. */
export function NoticeChoice({ seat }: { seat: Seat }): ReactNode {
  const { session, info } = useTable();
  const [on, setOn] = useState<Result<boolean> | null>(null);
  const { busy, failure, run } = useRequest();
  useEffect(() => void getsNotices(seat).then(setOn), [seat]);
  const checked = on?.ok === true && on.value;
  const whyNot = on?.ok === false ? on.error : null;
  const choose = (wanted: boolean): void =>
    run(
      () => (wanted ? startNotices(session.match, seat, info.pushKey) : stopNotices(session.match, seat)),
      () => setOn({ ok: true, value: wanted }),
    );
  return (
    <div>
      <Check checked={checked} disabled={!on?.ok} onChange={choose}>
        Notify this device when it is my turn
      </Check>
      <p className={failure ? 'small bad' : 'small muted'} role="status">
        {busy ? 'Waiting for the browser, which may ask for your permission…' : (failure ?? whyNot)?.message}
      </p>
    </div>
  );
}
