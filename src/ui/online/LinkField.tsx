import { useId, useRef, useState, type ReactNode } from 'react';

interface Props {
  label: string;
  link: string;
  /** Words to share it with. A private link has none, and gets no Share button. */
  share?: string;
  /** It is what the player came for. */
  main?: boolean;
}

const BY_HAND = 'The link is selected: copy it with Ctrl+C, or with a long press.';

/** A link that can always be selected, with buttons to copy and share it where the browser has those. */
export function LinkField({ label, link, share, main = false }: Props): ReactNode {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [news, setNews] = useState('');
  // Plain http has neither.
  const canCopy = 'clipboard' in navigator;
  const canShare = share !== undefined && 'share' in navigator;

  function select(): void {
    field.current?.focus();
    field.current?.select();
    setNews(BY_HAND);
  }
  const copy = (): void => void navigator.clipboard.writeText(link).then(() => setNews('Copied.'), select);
  const send = (): void =>
    void navigator
      .share({ text: share, url: link })
      .catch(({ name }: Error) => name === 'AbortError' || select());

  return (
    <div className="field link-field">
      <span>
        <label htmlFor={id}>{label}</label>
      </span>
      <textarea
        id={id}
        ref={field}
        readOnly
        rows={2}
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <div className="row">
        <button
          className={main ? 'primary' : undefined}
          data-autofocus={main || undefined}
          aria-describedby={`${id}-news`}
          onClick={canCopy ? copy : select}
        >
          {canCopy ? 'Copy the link' : 'Select the link'}
        </button>
        {canShare && <button onClick={send}>Share</button>}
        <p id={`${id}-news`} className="small grow" role="status">
          {news}
        </p>
      </div>
    </div>
  );
}
