import type { ReactNode } from 'react';
import { isSetup, SETUP_PHASES, TURN_PHASES, type Phase } from '../../games/salvage-wars/rules/state.ts';
import type { View } from '../../games/salvage-wars/rules/view.ts';
import { PHASE_NAMES } from '../../games/salvage-wars/rules/wording.ts';

import { playerText } from '../../core/sides.ts';

/** The turn, whose it is, and the phases as steps. */
export function PhaseSteps({ view, player }: { view: View; player: string }): ReactNode {
  const { turn, phase, side, scenario } = view;
  const phases: readonly Phase[] = isSetup(phase) ? SETUP_PHASES : TURN_PHASES;
  const over = phase === 'over';
  return (
    <div className="phase-steps" data-side={side} data-testid="turn" data-turn={turn} data-phase={phase}>
      <div className="turn-plate">
        <span className="turn-number">
          {turn === 0 ? 'Set-up' : `Turn ${turn}${scenario.lastTurn ? ` of ${scenario.lastTurn}` : ''}`}
        </span>{' '}
        <b className={over ? undefined : 'side-text'}>
          {!over && <i className="side-mark" />}
          {over ? 'Game over' : playerText(side, player)}
        </b>
      </div>
      {!over && (
        <ol className="plain-list" aria-label="Phases">
          {phases.map((step) => (
            <li key={step} aria-current={step === phase ? 'step' : undefined}>
              {PHASE_NAMES[step]}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
