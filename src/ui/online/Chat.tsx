import { useEffect, useLayoutEffect, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { ONLINE_LIMITS } from '../../online/limits.ts';
import type { ChatLine } from '../../online/protocol.ts';
import { changeSeat, type Seat } from '../../store/online/seats.ts';
import { IconButton } from '../kit/Icon.tsx';
import { savedAtText } from '../library/saved-at.ts';
import { watchSight } from './page.ts';
import { useTable, type Table } from './table.ts';

export const unreadOf = ({ snapshot, seat }: Table): ChatLine[] =>
  snapshot.room.chat.filter(({ side, number }) => side !== seat?.side && number > (seat?.read ?? 0));

interface Props {
  readonly seat: Seat;
  readonly open: boolean;
  readonly onClose: () => void;
}

/** It lies over the map and is not modal, so play goes on. Closing it keeps a line that is half typed. */
export function Chat({ seat, open, onClose }: Props): ReactNode {
  const { session, snapshot } = useTable();
  const { chat } = snapshot.room;
  const [draft, setDraft] = useState('');
  const [unsent, setUnsent] = useState<readonly { text: string }[]>([]);
  const [failure, setFailure] = useState('');
  const lines = useRef<HTMLDivElement>(null);
  const { game, side } = seat;
  const last = chat.at(-1)?.number;

  useLayoutEffect(() => {
    lines.current?.scrollTo(0, lines.current.scrollHeight);
  }, [open, last, unsent]);
  useEffect(
    () => (open ? watchSight((inSight) => inSight && changeSeat({ game, side }, { read: last })) : undefined),
    [open, game, side, last],
  );

  async function send(event: FormEvent): Promise<void> {
    event.preventDefault();
    const line = { text: draft.trim() };
    if (!line.text) return;
    setDraft('');
    setUnsent((others) => [...others, line]);
    const said = await session.match.say(line.text);
    setUnsent((all) => all.filter((other) => other !== line));
    setFailure(said.ok ? '' : said.error.message);
    if (!said.ok) setDraft((typed) => typed || line.text);
  }

  if (!open) return null;
  return (
    <section
      className="chat card stack"
      aria-label="Chat"
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <header className="row">
        <h2 className="grow">Chat</h2>
        <IconButton icon="close" label="Close the chat" className="quiet" onClick={onClose} />
      </header>
      <div ref={lines} className="chat-lines" role="log" aria-label="Messages so far" tabIndex={0}>
        {chat.length + unsent.length === 0 && <p className="muted">Only the two players see this.</p>}
        {chat.map(({ number, side: by, text, at }) => (
          <p key={number} data-side={by} title={savedAtText(at)}>
            <b className="side-text">
              <bdi>{snapshot.details.players[by].name}</bdi>:
            </b>{' '}
            <bdi>{text}</bdi>
          </p>
        ))}
        {unsent.map(({ text }, n) => (
          <p key={n} className="muted" aria-hidden="true">
            Sending: <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      {failure && (
        <p className="bad small" role="alert">
          {failure}
        </p>
      )}
      <form className="row" onSubmit={(event) => void send(event)}>
        <input
          className="grow"
          aria-label="Message"
          dir="auto"
          autoFocus
          autoComplete="off"
          enterKeyHint="send"
          maxLength={ONLINE_LIMITS.chatLength}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
    </section>
  );
}
