import { useState, type ReactNode } from 'react';
import { enemyOf, SIDE_NAMES, SIDES, type Side } from '../../../core/sides.ts';
import { SecretsQuestion } from '../../kit/SecretsQuestion.tsx';
import { changeDetails, setControl } from '../details.ts';
import { ControlChoice, ScreenChoice } from '../PlayerFields.tsx';
import { useSession, useSnapshot } from '../session-context.ts';

/** Who plays each side of a game at one screen, and whether the screen is hidden between turns. */
export function PlayerSettings(): ReactNode {
  const session = useSession();
  const { details, seats, status } = useSnapshot();
  const [asked, setAsked] = useState<{ side: Side; control: string } | null>(null);

  function choose(side: Side, control: string): void {
    // The one person left would have the screen alone, with that side's secrets in view.
    if (seats.length === SIDES.length && !status.outcome) setAsked({ side, control });
    else setControl(session, side, control);
  }

  function answer(show: boolean): void {
    if (show && asked) setControl(session, asked.side, asked.control);
    setAsked(null);
  }

  return (
    <>
      <h3>Players</h3>
      {SIDES.map((side) => (
        <ControlChoice
          key={side}
          side={side}
          value={details.players[side].control}
          onChange={(control) => choose(side, control)}
        />
      ))}
      <ScreenChoice
        value={details.screen}
        onChange={(screen) => changeDetails(session, () => ({ screen }))}
      />
      {asked && (
        <SecretsQuestion whose={`${SIDE_NAMES[enemyOf(asked.side)]}’s`} onAnswer={answer}>
          Once the computer plays {SIDE_NAMES[asked.side]}, the screen is {SIDE_NAMES[enemyOf(asked.side)]}’s
          alone, and shows that side’s secrets to whoever is looking.
        </SecretsQuestion>
      )}
    </>
  );
}
