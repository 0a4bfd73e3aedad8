import type { Complex, Unit } from '../../rules/pieces.ts';

/** How much each cause matters: it `needs` the player, leaves a unit `holding` back, or is `routine`. */
const WEIGHTS = {
  hopeless: 'needs',
  finished: 'needs',
  threatened: 'needs',
  blocked: 'needs',
  straggler: 'needs',
  queueHeld: 'needs',
  wary: 'holding',
  crowded: 'holding',
  noPrey: 'holding',
  poorOdds: 'holding',
  barred: 'holding',
  salvageTaken: 'holding',
  noRps: 'holding',
  otherPhase: 'routine',
  inPlace: 'routine',
  inPosition: 'routine',
  awaitsProgram: 'routine',
  noTarget: 'routine',
} as const;

export type Cause = keyof typeof WEIGHTS;

/** Why a unit or complex is not doing all that it was told. */
export interface Report {
  readonly id: string;
  readonly cause: Cause;
  readonly weight: (typeof WEIGHTS)[Cause];
  readonly reason: string;
}

export const report = ({ id }: Unit | Complex, cause: Cause, reason: string): Report => ({
  id,
  cause,
  weight: WEIGHTS[cause],
  reason,
});
