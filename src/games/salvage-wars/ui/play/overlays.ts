import { enemyOf, type Side } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { distance, type Hex } from '../../../../hex/coords.ts';
import { cellAt, gridOf } from '../../../../hex/grid.ts';
import { MARK_COLOURS, type Marks } from '../../../../ui/play/intent.ts';
import { turnsTo } from '../../ai/travel.ts';
import { complexesOf, isInside, specOf, unitsOf } from '../../rules/lookup.ts';
import { reachOf } from '../../rules/movement/reach.ts';
import { FRESH_TURN, type Unit } from '../../rules/pieces.ts';
import { checkProgram } from '../../rules/programs.ts';
import type { View } from '../../rules/view.ts';
import { unitName } from '../../rules/wording.ts';

export interface Overlay extends Marks {
  /** What the marks mean. */
  readonly key: string;
}

/** The hexes that a unit could attack after its next move. */
function strikeZone(view: View, unit: Unit): Set<Hex> {
  const { map, ruleset } = view.scenario;
  const zone = new Set([unit.hex, ...reachOf(view, { ...unit, ...FRESH_TURN }).map(({ hex }) => hex)]);
  for (let range = 0; range < ruleset.combat.range; range++) {
    for (const link of [...zone].flatMap((hex) => cellAt(map, hex).links)) zone.add(link.to.hex);
  }
  return zone;
}

/** What the enemy could bring to bear next turn, on `prey` if given. A secret program is taken to match. */
export function threatOverlay(view: View, side: Side, prey: Unit | undefined): Overlay {
  const { map, ruleset } = view.scenario;
  const hunters = unitsOf(view, enemyOf(side)).filter(
    (unit) =>
      specOf(view, unit.type).attacks !== 'never' &&
      (!unit.spent || isInside(view, unit)) &&
      !(prey && checkProgram(view, unit, prey.type)?.code === 'wrong-program'),
  );
  const zones = hunters.map((unit) => ({
    zone: strikeZone(view, unit),
    strength: specOf(view, unit.type).strength,
  }));
  const hexes = [...new Set(zones.flatMap(({ zone }) => [...zone]))];
  const inRange = (hex: Hex): boolean =>
    complexesOf(view, enemyOf(side)).some((complex) => distance(complex.hex, hex) <= ruleset.missiles.range);
  return {
    key: `Hatched: enemy BOPPERs could attack ${prey ? unitName(prey) : 'a unit'} here next turn, with this much printed strength. Outlined: missile range.`,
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
