import { SIDE_COLOURS } from '../../../../../art/palette.ts';
import { count, listOf } from '../../../../../core/text.ts';
import { MARK_COLOURS } from '../../../../../ui/play/intent.ts';
import { canSpendBp } from '../../../rules/factory/jobs.ts';
import { complexesOf, unitsOf } from '../../../rules/lookup.ts';
import { reprogrammable } from '../../../rules/programs.ts';
import { edgeHexes, edgeOf } from '../../../rules/setup/edge.ts';
import type { Phase } from '../../../rules/state.ts';
import { excessBoppers } from '../../../rules/turn.ts';
import type { ActingScope } from '../scope.ts';
import { aimMode } from './aim.ts';
import { attackMode } from './attack.ts';
import { inspect, type Mode } from './mode.ts';
import { moveMode } from './move.ts';
import { edgeMode, placeMode } from './setup.ts';

/** A phase whose decisions are made in the panels. */
const looking = (prompt: Mode['prompt']): Mode => ({ prompt, marks: () => ({}), intent: inspect });

const MODES: Readonly<Record<Phase, Mode>> = {
  chits: placeMode,
  edge: edgeMode,
  purchase: {
    ...looking(() => 'Buy your force and set its programs, in secret.'),
    marks: ({ actingView: view }) => ({
      zones: [
        {
          hexes: edgeHexes(view.scenario, edgeOf(view, view.side)),
          colour: SIDE_COLOURS[view.side],
          pattern: 'fill',
        },
      ],
    }),
  },
  bcpc: placeMode,
  deploy: placeMode,
  control: {
    ...looking(
      ({ actingView }) =>
        `Your factories control too few. Pick and scrap ${count(excessBoppers(actingView), 'BOPPER')}.`,
    ),
    marks: ({ actingView }) => ({
      zones: [
        {
          hexes: unitsOf(actingView, actingView.side).map(({ hex }) => hex),
          colour: MARK_COLOURS.danger,
          pattern: 'ring',
        },
      ],
    }),
  },
  factory: looking(({ actingView }) =>
    complexesOf(actingView, actingView.side).some((complex) => canSpendBp(actingView, complex))
      ? 'Spend your BPs in the Factory panel: build, or process salvage.'
      : reprogrammable(actingView).length > 0
        ? `Your ${listOf(reprogrammable(actingView).map((type) => `${type}s`))} are inside: reprogram them in the Programs panel, or press End phase.`
        : 'No more BPs can be spent. Press End phase.',
  ),
  move: moveMode,
  attack: attackMode,
  over: looking(() => 'The game is over.'),
};

export const modeOf = ({ actingView, selection }: ActingScope): Mode =>
  selection.aiming ? aimMode(selection.aiming) : MODES[actingView.phase];
