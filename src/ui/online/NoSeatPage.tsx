import type { ReactNode } from 'react';
import { Page } from '../kit/Page.tsx';
import { PATHS } from '../paths.ts';

const OWN_SEAT =
  'If the seat is yours, open your private link: it is in the game’s menu, on the device where you play.';

const REASONS = {
  taken: ['This seat is taken', 'An invitation seats only the first who takes it.', OWN_SEAT],
  over: ['This game is over', 'Its invitation seats no one now.'],
  elsewhere: [
    'This is not an invitation',
    'This address opens a seat only in the browser that holds it. If a friend sent it, ask for the link that the Invite button shows.',
    OWN_SEAT,
  ],
} as const;

export function NoSeatPage({ game, why }: { game: string; why: keyof typeof REASONS }): ReactNode {
  const [title, ...lines] = REASONS[why];
  return (
    <Page title={title}>
      <div className="card stack">
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
        <p>
          <a className="button primary" href={PATHS.online(game)}>
            Watch the game
          </a>
        </p>
      </div>
    </Page>
  );
}
