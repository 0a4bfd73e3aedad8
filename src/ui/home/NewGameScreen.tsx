import { useState, type FormEvent, type ReactNode } from 'react';
import { fail, ok, type Result } from '../../core/result.ts';
import { bySide, SIDE_NAMES, SIDES, type Side } from '../../core/sides.ts';
import { LIMITS } from '../../files/limits.ts';
import { freshSeed } from '../../match/play-seed.ts';
import { startRecord, type GameDetails, type GameRecord, type Player } from '../../match/record.ts';
import { useApp } from '../app-context.ts';
import { useHelpWith } from '../kit/GameInView.tsx';
import { Loading, Page } from '../kit/Page.tsx';
import { ControlChoice, ScreenChoice } from '../play/PlayerFields.tsx';
import { startGame } from '../play/start-game.ts';
import { ScreenContext } from '../screen.ts';
import { useOffer, useScenarioChoice, type Offer } from './scenario-choice.tsx';

/** Blank means fresh dice; null, that the text is no seed. */
function seedOf(text: string): number | null {
  const digits = text.normalize('NFKC').replace(/[\s,_]/g, '');
  if (digits === '') return freshSeed();
  return /^-?\d{1,15}$/.test(digits) ? Number(digits) + 0 : null;
}

function NewGameForm({ offer }: { offer: Offer }): ReactNode {
  const { game } = offer.screen;
  const choice = useScenarioChoice(offer);
  const [players, setPlayers] = useState(bySide((): Player => ({ name: '', control: 'human' })));
  const [screen, setScreen] = useState<GameDetails['screen']>('shared');
  const [seedText, setSeedText] = useState('');
  const [tried, setTried] = useState(false);
  useHelpWith(game);
  const setPlayer = (side: Side, changes: Partial<Player>): void =>
    setPlayers({ ...players, [side]: { ...players[side], ...changes } });

  function newGame(): Result<GameRecord> {
    const scenario = choice.chosen();
    if (!scenario.ok) return scenario;
    const seed = seedOf(seedText);
    if (seed === null)
      return fail({
        code: 'seed',
        message: 'A seed is a whole number of up to 15 digits. Leave it blank for fresh dice.',
      });
    const named = bySide((side) => ({
      ...players[side],
      name: players[side].name.trim() || SIDE_NAMES[side],
    }));
    return ok(
      startRecord(game.rules, scenario.value, seed, { name: scenario.value.name, players: named, screen }),
    );
  }

  function start(event: FormEvent): void {
    event.preventDefault();
    const record = newGame();
    setTried(!record.ok);
    if (record.ok) void startGame(game, record.value);
  }

  // Worked out afresh, so that the error goes as soon as its cause is mended.
  const attempt = tried ? newGame() : null;
  return (
    <form className="new-game stack" onSubmit={start}>
      {choice.cards}
      <h2>Players</h2>
      <div className="two-columns">
        {SIDES.map((side) => (
          <div key={side} className="card stack side-card" data-side={side}>
            <label className="field">
              <span>{SIDE_NAMES[side]}’s name</span>
              <input
                value={players[side].name}
                placeholder={SIDE_NAMES[side]}
                maxLength={LIMITS.name}
                onChange={(event) => setPlayer(side, { name: event.target.value })}
              />
            </label>
            <ControlChoice
              side={side}
              value={players[side].control}
              onChange={(control) => setPlayer(side, { control })}
            />
          </div>
        ))}
      </div>
      <h2>Options</h2>
      <div className="card two-columns">
        <div className="stack">{choice.fields}</div>
        <div className="stack">
          <ScreenChoice value={screen} onChange={setScreen} />
          <label className="field">
            <span>Seed (the same seed gives the same dice)</span>
            <input
              inputMode="numeric"
              value={seedText}
              placeholder="Fresh dice"
              onChange={(event) => setSeedText(event.target.value)}
            />
          </label>
        </div>
      </div>
      {attempt?.ok === false && (
        <p className="bad" role="alert">
          {attempt.error.message}
        </p>
      )}
      <button type="submit" className="primary">
        Start the game
      </button>
    </form>
  );
}

/** Give it the game's id as its key. */
export default function NewGameScreen({ gameId }: { gameId?: string }): ReactNode {
  const { frontDoor } = useApp();
  const offer = useOffer(gameId);
  if (!offer) return <Loading />;
  return (
    <ScreenContext value={offer.screen}>
      <Page title={offer.screen === frontDoor ? 'New game' : `New game of ${offer.screen.game.name}`}>
        <NewGameForm offer={offer} />
      </Page>
    </ScreenContext>
  );
}
