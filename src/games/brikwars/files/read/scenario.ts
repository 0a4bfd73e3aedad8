import { sameData } from '../../../../core/same-data.ts';
import { SIDES } from '../../../../core/sides.ts';
import { builtIn, overlay } from '../../../../files/inherit.ts';
import { ReadFailure } from '../../../../files/read-failure.ts';
import { readMap } from '../../../../files/read-map.ts';
import {
  code,
  each,
  fieldOf,
  list,
  nullable,
  optional,
  readWith,
  struct,
  unread,
  type Schema,
} from '../../../../files/schema.ts';
import { schemaOf } from '../../../../files/shape-schema.ts';
import { flag, hex, name, number, side, text } from '../../../../files/values.ts';
import { heading, titleFor } from '../../../../files/versions.ts';
import { ARMIES } from '../../content/armies.ts';
import { PLAIN_SCENARIO, STANDARD_SCENARIOS } from '../../content/scenarios.ts';
import { damageShape } from '../../rules/damage.ts';
import type { Army } from '../../rules/design/army.ts';
import {
  SCENERY_KINDS,
  type PlacedModel,
  type Position,
  type Scenario,
  type Scenery,
} from '../../rules/scenario.ts';
import { FAMILY } from '../family.ts';
import { armySchema } from './army.ts';
import { withDefaults } from './design-values.ts';
import { readRuleset } from './ruleset.ts';

const wholeScenery = struct<Scenery>({
  kind: code(SCENERY_KINDS),
  name,
  rating: number,
  height: number,
  hexes: list(hex),
});

const scenery: Schema<Scenery> = (value) =>
  wholeScenery(withDefaults(value, { name: 'Masonry', rating: 3, height: 3 }));

const wholePosition = struct<Position>({
  turn: number,
  side,
  phase: code(['move', 'combat']),
  first: side,
  models: list(
    struct<PlacedModel>({
      id: name,
      hex,
      facing: optional(number),
      prone: optional(flag),
      run: optional(number),
      hits: optional(number),
      damage: optional(list(schemaOf(damageShape))),
      lost: optional(list(number)),
    }),
  ),
});

const position: Schema<Position> = (value) =>
  wholePosition(
    withDefaults(value, { turn: 1, side: 'rust', phase: 'move', first: fieldOf(value, 'side') ?? 'rust' }),
  );

const namedArmy = builtIn<Army>(ARMIES);
const army: Schema<Army> = (value) => (typeof value === 'string' ? namedArmy(value) : armySchema(value));

/** These are read on their own, in the light of what is inherited. An army replaces another whole. */
type Parts = Record<'extends' | 'map' | 'ruleset', unknown> & {
  armies: Partial<Scenario['armies']> | undefined;
};

const schema = struct<Omit<Scenario, keyof Parts> & Parts>({
  ...heading<Scenario>(FAMILY, 'scenario'),
  ...each(['id', 'name', 'briefing'], text),
  ...each(['extends', 'map', 'ruleset'], unread),
  armies: optional(struct<Partial<Scenario['armies']>>(each(SIDES, optional(army)))),
  scenery: list(scenery),
  north: side,
  fixedEdges: flag,
  depth: number,
  automatic: flag,
  lastTurn: number,
  allowBroken: flag,
  position: nullable(position),
});

const extended = optional(builtIn<Scenario>(STANDARD_SCENARIOS));

const isWholeMap = (map: unknown): boolean => typeof map === 'string' || fieldOf(map, 'rows') !== undefined;

export function readScenario(data: unknown): Scenario {
  const base = readWith(extended, fieldOf(data, 'extends'), ['extends']) ?? PLAIN_SCENARIO;
  const inherited = {
    ...base,
    ...titleFor(FAMILY, 'scenario', data, base.name),
    // The scenery of one table means nothing on another.
    ...(isWholeMap(fieldOf(data, 'map')) && { scenery: [] }),
    armies: undefined,
    map: undefined,
    ruleset: undefined,
  };
  const { extends: _id, armies, map, ruleset, ...settings } = readWith(schema, overlay(inherited, data));
  if (base === PLAIN_SCENARIO && !(armies?.rust && armies.cobalt))
    throw new ReadFailure(
      'invalid',
      'The scenario needs "armies" for both "rust" and "cobalt". Give them, or inherit them with "extends": "toy-town".',
    );
  const table = map === undefined ? base.map : readWith((value) => readMap(value, base.map), map, ['map']);
  return {
    ...settings,
    armies: { ...base.armies, ...armies },
    // Grids and pictures are cached by a map's identity.
    map: Object.values(STANDARD_SCENARIOS).find((standard) => sameData(standard.map, table))?.map ?? table,
    ruleset:
      ruleset === undefined
        ? base.ruleset
        : readWith((value) => readRuleset(value, base.ruleset), ruleset, ['ruleset']),
  };
}
