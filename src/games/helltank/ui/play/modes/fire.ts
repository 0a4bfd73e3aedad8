import { isRefusal, type Refusal } from '../../../../../core/result.ts';
import { enemyOf } from '../../../../../core/sides.ts';
import type { Hex } from '../../../../../hex/coords.ts';
import { sightLine } from '../../../../../hex/sight.ts';
import { notify } from '../../../../../store/notices.ts';
import {
  MARK_COLOURS,
  pickedAmong,
  refused,
  type Intent,
  type Marks,
} from '../../../../../ui/play/intent.ts';
import { isMine } from '../../../rules/combat/fire.ts';
import { isOnMap, unitsOf } from '../../../rules/lookup.ts';
import type { Unit } from '../../../rules/pieces.ts';
import {
  endangersFriends,
  openingsOf,
  prospectOf,
  type Chance,
  type Opening,
  type Prospect,
} from '../../../rules/preview/chances.ts';
import { fieldOfFire } from '../../../rules/preview/outlook.ts';
import type { View } from '../../../rules/view.ts';
import { groundText } from '../../table/phrases.ts';
import { arm, give } from '../actions.ts';
import { armamentName, shotText, spreadText } from '../odds-text.ts';
import type { Scope } from '../scope.ts';
import type { Mode } from './mode.ts';

const { danger } = MARK_COLOURS;

/** A crosshair and the chance on each of these units. */
export const chanceMarks = (chances: readonly Chance[]): Required<Omit<Marks, 'routes'>> => ({
  zones: [{ hexes: chances.map(({ target }) => target.hex), colour: danger, pattern: 'crosshair' }],
  labels: chances.map(({ target, standing }) => ({
    hex: target.hex,
    text: spreadText(standing),
    colour: danger,
  })),
});

export const openingMarks = (openings: readonly Opening[]): ReturnType<typeof chanceMarks> =>
  chanceMarks(openings.map(({ chance }) => chance));

export function shotIntent(scope: Scope, prospect: Prospect, meant: Chance | undefined): Intent {
  const { scenario } = scope.view;
  const { order, aim, chances } = prospect;
  const { triggers } = scope.selection;
  const { zones, labels } = chanceMarks(chances);
  return {
    note: isMine(aim.round)
      ? `Emplace a ${armamentName(scenario.ruleset, aim)} in ${groundText(scenario, aim.hex)}.`
      : shotText(scenario.ruleset, prospect, meant),
    marks: {
      zones: [{ hexes: aim.area, colour: danger, pattern: 'fill' }, ...zones],
      routes:
        aim.unit.hex === aim.hex ? [] : [{ hexes: [aim.unit.hex, aim.hex], colour: danger, arrow: true }],
      labels,
    },
    commits: true,
    run: () => give(scope, aim.round === 'sleeper' && triggers ? { ...order, triggers } : order),
  };
}

/** A shot that the screen offers. One that endangers friends is fired only once its weapon has been chosen. */
export function openingIntent(scope: Scope, opening: Opening): Intent {
  const intent = shotIntent(scope, opening, opening.chance);
  if (scope.selection.armament || !endangersFriends(opening)) return intent;
  return {
    ...intent,
    commits: false,
    run() {
      arm(scope, opening.aim.unit, {
        weapon: opening.order.weapon,
        kind: opening.aim.kind,
        round: opening.aim.round,
      });
      notify({
        tone: 'refusal',
        text: 'That shot endangers your own side. Pick the target again to fire anyway.',
        rule: '5.2',
      });
    },
  };
}

/** A shot that is refused, with the hex that blocks its line if that is why. */
export function noShot({ scenario }: View, from: Hex, to: Hex, refusal: Refusal): Intent {
  if (refusal.code !== 'no-line') return refused(refusal);
  const { blockedBy } = sightLine(scenario.map, from, to);
  return {
    ...refused(refusal),
    marks: {
      zones: [{ hexes: blockedBy, colour: MARK_COLOURS.path, pattern: 'fill' }],
      routes: [{ hexes: [from, to], colour: MARK_COLOURS.path, dashed: true }],
      labels: blockedBy.slice(0, 1).map((hex) => ({ hex, text: 'blocks' })),
    },
  };
}

/** While one weapon has been chosen, every pick aims it. */
export function aimMode({ view, inHand, selection: { armament } }: Scope): Mode | null {
  if (!armament || !inHand || !isOnMap(inHand.piece)) return null;
  const unit: Unit = inHand.piece;
  const name = armamentName(view.scenario.ruleset, armament);
  return {
    prompt: () =>
      `Pick a ${isMine(armament.round) ? 'hex' : 'target'} for the ${name}, or press its button again to move.`,
    marks() {
      const { zones, labels } = openingMarks(openingsOf(view, unit, [armament]));
      return {
        zones: [
          { hexes: fieldOfFire(view, unit, [armament.kind]), colour: danger, pattern: 'outline' },
          ...zones,
        ],
        labels,
      };
    },
    intent(scope, pick) {
      const enemy = pickedAmong(unitsOf(view, enemyOf(unit.side)), pick, null);
      const prospect = prospectOf(view, unit, armament, enemy ?? { hex: pick.hex });
      if (isRefusal(prospect)) return noShot(view, unit.hex, pick.hex, prospect);
      return shotIntent(
        scope,
        prospect,
        prospect.chances.find(({ target }) => target.id === enemy?.id),
      );
    },
  };
}
