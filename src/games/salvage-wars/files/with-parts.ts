import { bySide } from '../../../core/sides.ts';
import type { Hex } from '../../../hex/coords.ts';
import { gridOf, type Cell } from '../../../hex/grid.ts';
import type { HexMap } from '../../../hex/map.ts';
import { isRuins } from '../../../hex/terrain.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Scenario } from '../rules/scenario.ts';
import { scrapyardsOf } from '../rules/scrapyards.ts';

const placeOf = (cell: Cell | undefined): string | undefined => cell?.place?.trim().toLowerCase();

/** Where each hex is on another map: in the place of the same name if there is one, or else at its own number. */
function carry(
  hexes: readonly Hex[],
  from: HexMap,
  to: HexMap,
  suits: (cell: Cell) => boolean,
): (Hex | null)[] {
  const free = new Set(gridOf(to).cells.filter(suits));
  return hexes.map((hex) => {
    const place = placeOf(gridOf(from).byHex.get(hex));
    const namesakes = place === undefined ? [] : [...free].filter((cell) => placeOf(cell) === place);
    const same = gridOf(to).byHex.get(hex);
    const cell = namesakes.find((each) => each === same) ?? namesakes[0] ?? same;
    return cell && free.delete(cell) ? cell.hex : null;
  });
}

function onMap(scenario: Scenario, map: HexMap): Scenario {
  const sides = bySide((side) => {
    const setup = scenario.sides[side];
    const entries = Object.entries(setup.objectives);
    const hexes = carry(Object.keys(setup.objectives), scenario.map, map, () => true);
    const objectives = entries.flatMap(([, points], n) => (hexes[n] ? [[hexes[n], points] as const] : []));
    return { ...setup, objectives: Object.fromEntries(objectives) };
  });
  const firstSites = carry(scenario.firstSites, scenario.map, map, isRuins).filter((hex) => hex !== null);
  const { hexes, rp } = scrapyardsOf(scenario);
  const scrapyards = { hexes: carry(hexes, scenario.map, map, () => true).filter((hex) => hex !== null), rp };
  return { ...scenario, map, sides, firstSites, scrapyards };
}

/**
 * A scenario on another map, or under another ruleset. First sites, scrapyards and objectives follow their place names, and
 * are dropped where the map has no home for them. A prepared position stays as it is, so check the result.
 */
export function withParts(
  scenario: Scenario,
  { map, ruleset }: { map?: HexMap; ruleset?: Ruleset },
): Scenario {
  const moved = map && map !== scenario.map ? onMap(scenario, map) : scenario;
  return ruleset && ruleset !== moved.ruleset ? { ...moved, ruleset } : moved;
}
