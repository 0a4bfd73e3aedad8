import { listOf } from '../../../../../core/text.ts';
import type { Hex } from '../../../../../hex/coords.ts';
import { tellRefusal, type Notice } from '../../../../../store/notices.ts';
import { MARK_COLOURS, type Intent } from '../../../../../ui/play/intent.ts';
import { isOnMap } from '../../../rules/lookup.ts';
import { mpText } from '../../../rules/movement/cost.ts';
import type { Reserve, Unit } from '../../../rules/pieces.ts';
import { openingsOf } from '../../../rules/preview/chances.ts';
import { afterLeg, toward, watchersOf, type Leg } from '../../../rules/preview/outlook.ts';
import { groundText, unitName } from '../../table/phrases.ts';
import { takeLeg } from '../actions.ts';
import { spreadText } from '../odds-text.ts';
import type { InHand, Scope } from '../scope.ts';
import { openingMarks } from './fire.ts';

const pathOf = (piece: Unit | Reserve, { path }: Leg): Hex[] => [
  ...(isOnMap(piece) ? [piece.hex] : []),
  ...path,
];

/** The first few, so that a note stays short. */
const fewOf = (names: readonly string[]): string =>
  listOf(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names);

/** Shows the path, who might fire on it, and what the unit could shoot from its end. `ends` finishes the execution there. */
export function legIntent(scope: Scope, piece: Unit | Reserve, leg: Leg, ends = false): Intent {
  const { view } = scope;
  const { ruleset } = view.scenario;
  const { state, unit } = afterLeg(view, piece, leg);
  const watchers = [...new Set(leg.path.flatMap((hex) => watchersOf(view, unit, hex)))];
  const openings = openingsOf(state, unit);
  const { zones, labels } = openingMarks(openings);
  const sentences = [
    `${leg.evades ? 'Evade to' : isOnMap(piece) ? 'Move to' : 'Enter, and go to'} ${groundText(view.scenario, leg.hex)}: ${mpText(leg.ticks)}.`,
    leg.evades && 'It cannot then fire in this turn.',
    watchers.length > 0 &&
      `It may draw fire from ${fewOf(watchers.map((watcher) => unitName(ruleset, watcher)))}.`,
    openings.length > 0 &&
      `From there it can shoot ${fewOf(openings.map(({ chance }) => `${unitName(ruleset, chance.target)} (${spreadText(chance.standing)})`))}.`,
  ];
  const lost = (scope.inHand?.outlook.openings ?? []).map(({ aim }) => ({ hex: aim.hex, text: 'no shot' }));
  return {
    note: sentences.filter(Boolean).join(' '),
    marks: {
      zones: [{ hexes: [leg.hex], colour: MARK_COLOURS.path, pattern: 'outline' }, ...zones],
      routes: [
        ...openings
          .filter(({ aim }) => aim.hex !== leg.hex)
          .map(({ aim }) => ({ hexes: [leg.hex, aim.hex], colour: MARK_COLOURS.danger, dashed: true })),
        { hexes: pathOf(piece, leg), colour: MARK_COLOURS.path, arrow: true },
      ],
      labels: [...lost, ...labels, ...(leg.evades ? [{ hex: leg.hex, text: 'EV' }] : [])],
    },
    commits: true,
    run: () => takeLeg(scope, piece, leg, ends ? { edge: null } : undefined),
  };
}

/** A move for a notice to offer. The notice may outlast the position that it was made for. */
export const offerOf = (
  scope: Scope,
  piece: Unit | Reserve,
  leg: Leg | undefined,
  label: string,
): Notice['action'] =>
  leg && {
    label,
    run() {
      if (scope.session.snapshot.latest === scope.snapshot.latest) takeLeg(scope, piece, leg);
    },
  };

/** A hex out of reach: why, and an offer to head that way. */
export function farIntent(scope: Scope, { piece, outlook }: InHand, hex: Hex): Intent {
  const { refusal, leg } = toward(scope.view, piece, outlook, hex);
  return {
    note: refusal.message,
    marks: { routes: leg ? [{ hexes: pathOf(piece, leg), colour: MARK_COLOURS.path, dashed: true }] : [] },
    run: () => tellRefusal(refusal, offerOf(scope, piece, leg, 'Head that way')),
  };
}
