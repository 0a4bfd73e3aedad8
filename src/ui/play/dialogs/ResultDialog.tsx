import type { ReactNode } from 'react';
import { playerText, SIDE_NAMES, SIDES, type Side } from '../../../core/sides.ts';
import { complexPicture } from '../../../games/salvage-wars/art/complex-picture.ts';
import type { Outcome, Score } from '../../../games/salvage-wars/rules/state.ts';
import { reasonText } from '../../../games/salvage-wars/ui/table/phrases.ts';
import type { Game } from '../../../store/game/game.ts';
import { soloSide } from '../../../store/game/privacy.ts';
import { WithGlossary } from '../../kit/Abbr.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Counter } from '../../map/Counter.tsx';
import { navigate } from '../../routes.ts';
import { closeDialog } from './open-dialog.ts';

const PARTS: Readonly<Record<keyof Score, string>> = {
  boppers: 'BOPPERs, at cost',
  rp: 'RPs in hand',
  damage: 'Damage dealt',
  neutral: 'Neutral complex',
  starting: 'Starting score',
  objectives: 'Objectives',
  salvage: 'Salvage processed',
  total: 'Score',
};

function titleOf(game: Game, winner: Side | null): string {
  if (!winner) return 'A draw';
  const solo = soloSide(game);
  if (solo) return solo === winner ? 'You win!' : 'The computer wins';
  return `${playerText(winner, game.record.players[winner].name)} wins`;
}

export function ResultDialog({ game, outcome }: { game: Game; outcome: Outcome }): ReactNode {
  const { winner, scores, reason } = outcome;
  const { scenario } = game.record;
  const { turn } = game.moment.state;
  const parts = (Object.keys(PARTS) as (keyof Score)[]).filter(
    (part) => part === 'total' || SIDES.some((side) => scores[side][part] !== 0),
  );
  const byScore = reason === 'exhausted' || (reason === 'time' && !scenario.timeWinner);
  const replay = `/replay/${encodeURIComponent(game.id)}`;
  const actions = (
    <>
      <a className="button" href="#/">
        Home
      </a>
      <a className="button" href="#/new">
        New game
      </a>
      <a className="button" href={`#${replay}?at=end&report`}>
        Battle report
      </a>
      <button className="primary" data-autofocus onClick={() => navigate(replay)}>
        Replay
      </button>
    </>
  );
  return (
    <Dialog title={titleOf(game, winner)} onClose={closeDialog} actions={actions}>
      <div className="row">
        {winner && (
          <Counter picture={complexPicture({ side: winner, grade: scenario.sides[winner].bcpc })} size={88} />
        )}
        <p className="grow">
          <b>
            <WithGlossary quiet>{reasonText(outcome)}</WithGlossary>
          </b>{' '}
          {reason !== 'time' && `The game ended ${turn > 0 ? `on turn ${turn}` : 'during set-up'}.`}{' '}
          {byScore ? 'The score decides it.' : 'The score is for the record only.'}
        </p>
      </div>
      <table className="scores">
        <thead>
          <tr>
            <td />
            {SIDES.map((side) => (
              <th key={side} scope="col" className="side-text" data-side={side}>
                {SIDE_NAMES[side]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {parts.map((part) => (
            <tr key={part}>
              <th scope="row">
                <WithGlossary quiet>{PARTS[part]}</WithGlossary>
              </th>
              {SIDES.map((side) => (
                <td key={side}>{scores[side][part]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
