import { refuse } from '../../../../../core/result.ts';
import { capital } from '../../../../../core/text.ts';
import type { Hex } from '../../../../../hex/coords.ts';
import { MARK_COLOURS, refused } from '../../../../../ui/play/intent.ts';
import type { ActingScope } from '../scope.ts';
import { setStanding, standingText } from '../standing/plans.ts';
import type { Mode } from './mode.ts';
import { moversOf } from './move.ts';

const findsOf = ({ actingView }: ActingScope): Hex[] => [
  ...new Set([...Object.keys(actingView.sites), ...actingView.debris.map(({ hex }) => hex)]),
];

const PROMPTS = {
  goTo: 'Pick the hex to go to, however far away.',
  guard: 'Pick the hex to guard.',
  salvage: 'Pick the site or wreck to salvage.',
};

/** Waits for the hex of a standing order. */
export const aimMode = (kind: keyof typeof PROMPTS): Mode => ({
  prompt: () => PROMPTS[kind],
  marks: (scope) =>
    kind === 'salvage'
      ? { zones: [{ hexes: findsOf(scope), colour: MARK_COLOURS.legal, pattern: 'ring' }] }
      : {},
  intent(scope, { hex }) {
    if (kind === 'salvage' && !findsOf(scope).includes(hex))
      return refused(refuse('no-chit', '7.6', `There is nothing to salvage in ${hex}.`));
    const order = { kind, hex };
    return {
      note: `${capital(standingText(order))}.`,
      marks: { zones: [{ hexes: [hex], colour: MARK_COLOURS.path, pattern: 'outline' }] },
      commits: true,
      run: () => setStanding(scope, moversOf(scope), order),
    };
  },
});
