import { count, listOf } from '../../../../../core/text.ts';
import { canSpendBp } from '../../../rules/factory/jobs.ts';
import { complexesOf, unitsOf } from '../../../rules/lookup.ts';
import { reprogrammable } from '../../../rules/programs.ts';
import type { Phase } from '../../../rules/state.ts';
import { excessBoppers } from '../../../rules/turn.ts';
import type { ActingScope } from '../scope.ts';
import { aimMode } from './aim.ts';
import { attackMode } from './attack.ts';
import { inspect, MARK_COLOURS, type Mode } from './mode.ts';
import { moveMode } from './move.ts';
import { edgeMode, placeMode } from './setup.ts';

/** A phase whose decisions are made in the panels. */
const looking = (prompt: Mode['prompt']): Mode => ({ prompt, marks: () => ({}), intent: inspect });

const MODES: Readonly<Record<Phase, Mode>> = {
  chits: placeMode,
  edge: edgeMode,
  purchase: looking(() => 'Buy your force and set its programs, in secret.'),
  bcpc: placeMode,
  deploy: placeMode,
  control: {
    ...looking(
      ({ own }) => `Your factories control too few. Pick and scrap ${count(excessBoppers(own), 'BOPPER')}.`,
    ),
    marks: ({ own }) => ({
      zones: [
        { hexes: unitsOf(own, own.side).map(({ hex }) => hex), colour: MARK_COLOURS.danger, pattern: 'ring' },
      ],
    }),
  },
  factory: looking(({ own }) =>
    complexesOf(own, own.side).some((complex) => canSpendBp(own, complex))
      ? 'Spend your BPs in the Factory panel: build, or process salvage.'
      : reprogrammable(own).length > 0
        ? `Your ${listOf(reprogrammable(own).map((type) => `${type}s`))} are inside: reprogram them in the Programs panel, or press End phase.`
        : 'No more BPs can be spent. Press End phase.',
  ),
  move: moveMode,
  attack: attackMode,
  over: looking(() => 'The game is over.'),
};

export const modeOf = ({ own, selection }: ActingScope): Mode =>
  selection.aiming ? aimMode(selection.aiming) : MODES[own.phase];
