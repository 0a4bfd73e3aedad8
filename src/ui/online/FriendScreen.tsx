import { useState, type FormEvent, type ReactNode } from 'react';
import type { Result } from '../../core/result.ts';
import { SIDE_NAMES, type Side } from '../../core/sides.ts';
import { serverInfo } from '../../online/calls.ts';
import type { GameOptions, ServerInfo } from '../../online/protocol.ts';
import { invite } from '../../store/online/invitations.ts';
import { useApp } from '../app-context.ts';
import { useOffer, useScenarioChoice, type Offer } from '../home/scenario-choice.tsx';
import { Check, Choice } from '../kit/Choice.tsx';
import { useHelpWith } from '../kit/GameInView.tsx';
import { Loading, Page } from '../kit/Page.tsx';
import { PATHS } from '../paths.ts';
import { navigate } from '../routes.ts';
import { ScreenContext } from '../screen.ts';
import { LoopbackNote } from './LoopbackNote.tsx';
import { NameField, playerName } from './NameField.tsx';
import { NotOnOffer } from './NotOnOffer.tsx';
import { thisServer } from './page.ts';
import { useAttempt } from './use-attempt.ts';
import { useRequest } from './use-request.ts';
import { limitText } from './wording.ts';
import './online.css';

const TURN_LIMITS = [2 * 60, 5 * 60, 15 * 60, 3600, 86_400, 3 * 86_400, 7 * 86_400, 14 * 86_400];

const askServer = (): Promise<Result<ServerInfo>> => serverInfo(thisServer());

function FriendForm({ offer }: { offer: Offer }): ReactNode {
  const { game } = offer.screen;
  const choice = useScenarioChoice(offer);
  const [side, setSide] = useState<Side>('rust');
  const [options, setOptions] = useState<GameOptions>({ hints: true, autoSetup: true, turnSeconds: null });
  const { busy, failure, run } = useRequest();
  const set = (changes: Partial<GameOptions>): void => setOptions({ ...options, ...changes });
  useHelpWith(game);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const scenario = choice.chosen();
    const autoSetup = options.autoSetup && game.autoSetup !== undefined;
    const asked = { ...options, autoSetup, side, name: playerName() };
    run(
      async () => (scenario.ok ? invite(thisServer(), scenario.value, asked) : scenario),
      (seat) => navigate(PATHS.online(seat.game, side), { replace: true }),
    );
  }

  return (
    <form className="new-game stack" onSubmit={submit}>
      <div className="card two-columns side-card" data-side={side}>
        <NameField side={side} />
        <Choice label="Your side" value={side} options={SIDE_NAMES} onChange={setSide} />
      </div>
      {choice.cards}
      <h2>Options</h2>
      <div className="card two-columns">
        <div className="stack">{choice.fields}</div>
        <div className="stack">
          {game.autoSetup && (
            <Check checked={options.autoSetup} onChange={(autoSetup) => set({ autoSetup })}>
              {game.autoSetup.label}
            </Check>
          )}
          <Check checked={options.hints} onChange={(hints) => set({ hints })}>
            Allow hints, for both players
          </Check>
          <label className="field">
            <span>Time for a turn (after it, the other player may claim the game)</span>
            <select
              value={options.turnSeconds ?? ''}
              onChange={(event) => set({ turnSeconds: Number(event.target.value) || null })}
            >
              <option value="">No limit</option>
              {TURN_LIMITS.map((seconds) => (
                <option key={seconds} value={seconds}>
                  {limitText(seconds)}
                </option>
              ))}
            </select>
          </label>
        </div>
      </div>
      <div className="form-end">
        {failure && (
          <p className="card bad" role="alert">
            {failure.message}
          </p>
        )}
        <button type="submit" className="primary" aria-busy={busy}>
          {busy ? 'Making the game…' : 'Get the invitation'}
        </button>
      </div>
    </form>
  );
}

/** Give it the game's id as its key. */
export default function FriendScreen({ gameId }: { gameId?: string }): ReactNode {
  const { frontDoor } = useApp();
  const offer = useOffer(gameId);
  const info = useAttempt(askServer);
  if (!offer || !info) return <Loading />;
  const { game } = offer.screen;
  return (
    <ScreenContext value={offer.screen}>
      <Page title={offer.screen === frontDoor ? 'Play a friend' : `Play a friend at ${game.name}`}>
        {info.ok ? (
          <>
            <p>
              Choose a game, and get a link to send. Play live, or a turn a day. Neither of you needs an
              account.
            </p>
            {info.value.loopback && <LoopbackNote />}
            <FriendForm offer={offer} />
          </>
        ) : (
          <NotOnOffer failure={info.error} gameId={game.id} />
        )}
      </Page>
    </ScreenContext>
  );
}
