import { enemyOf, type Side } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { cellAt, gridOf } from '../../../../hex/grid.ts';
import { MARK_COLOURS, type Marks } from '../../../../ui/play/intent.ts';
import { turnsTo } from '../../ai/travel.ts';
import { isInMissileRange } from '../../rules/combat/missiles.ts';
import { mightHunt } from '../../rules/combat/targets.ts';
import { threatenedHexes } from '../../rules/combat/threat.ts';
import { complexesOf, flies, specOf, unitsOf } from '../../rules/lookup.ts';
import { UNIT_TYPES, type Unit } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { unitName } from '../../rules/wording.ts';

export interface Overlay extends Marks {
  /** What the marks mean. */
  readonly key: string;
}

/** What the enemy could bring to bear next turn on `prey`, or else on a ground unit. A secret program is taken to match. */
export function threatOverlay(view: View, side: Side, prey: Unit | undefined): Overlay {
  const { map } = view.scenario;
  const target = prey ?? { id: '', side, type: UNIT_TYPES.find((type) => !flies(view, type)) ?? 'SB' };
  const hunters = unitsOf(view, enemyOf(side)).filter((unit) => !prey || mightHunt(view, unit, prey));
  const zones = hunters.map((unit) => ({
    zone: threatenedHexes(view, unit, target),
    strength: specOf(view, unit.type).strength,
  }));
  const hexes = [...new Set(zones.flatMap(({ zone }) => [...zone]))];
  const inRange = (hex: Hex): boolean =>
    complexesOf(view, enemyOf(side)).some((complex) => isInMissileRange(view, complex.hex, hex));
  return {
    key: `Hatched: enemy BOPPERs could attack ${prey ? unitName(prey) : 'a ground unit'} here next turn, with this much printed strength. Outlined: missile range.`,
    zones: [
      { hexes, colour: MARK_COLOURS.danger, pattern: 'hatch' },
      {
        hexes: gridOf(map)
          .cells.map(({ hex }) => hex)
          .filter(inRange),
        colour: MARK_COLOURS.danger,
        pattern: 'outline',
      },
    ],
    labels: hexes.map((hex) => ({
      hex,
      text: String(sum(zones, ({ zone, strength }) => (zone.has(hex) ? strength : 0))),
      colour: MARK_COLOURS.danger,
    })),
  };
}

const TRAVEL_BANDS = [2, 4, 6];

export function salvageOverlay(view: View, side: Side): Overlay {
  const { map } = view.scenario;
  const fields = complexesOf(view, side).map((complex) => turnsTo(view, 'SB', cellAt(map, complex.hex)));
  const turnsHome = (hex: Hex): number =>
    Math.ceil(Math.min(...fields.map((field) => field[cellAt(map, hex).index] ?? Infinity)));
  const hexes = gridOf(map).cells.map(({ hex }) => hex);
  const finds = new Set([...Object.keys(view.sites), ...view.debris.map(({ hex }) => hex)]);
  return {
    key: `About how many turns an SB needs to get home from each find. The rings are ${TRAVEL_BANDS.join(', ')} turns out.`,
    zones: TRAVEL_BANDS.map((band, n) => ({
      hexes: hexes.filter((hex) => turnsHome(hex) <= band),
      colour: MARK_COLOURS.legal,
      pattern: n === 0 ? 'dots' : 'outline',
    })),
    labels: [...finds]
      .filter((hex) => turnsHome(hex) < Infinity)
      .map((hex) => ({ hex, text: `${turnsHome(hex)} t` })),
  };
}
