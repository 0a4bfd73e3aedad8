import { isObject } from '../../../../core/data.ts';
import { bySide, SIDES } from '../../../../core/sides.ts';
import { mapFaults } from '../../../../files/check-map.ts';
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
  table,
  unread,
} from '../../../../files/schema.ts';
import { flag, hex, number, side, text } from '../../../../files/values.ts';
import { heading, titleFor } from '../../../../files/versions.ts';
import { STANDARD_SCENARIOS } from '../../content/scenarios.ts';
import { GRADES } from '../../rules/pieces.ts';
import type { Scenario, Scrapyards, SideSetup } from '../../rules/scenario.ts';
import { NO_SCRAPYARDS, scrapyardsOf } from '../../rules/scrapyards.ts';
import { FAMILY } from '../family.ts';
import { withParts } from '../with-parts.ts';
import { readPosition } from './position.ts';
import { readRuleset } from './ruleset.ts';
import { unitType } from './values.ts';

const sideSetup = struct<SideSetup>({
  ...each(['rp', 'allowance'], number),
  bcpc: code(['inferior', 'superior']),
  types: list(unitType),
  ...each(['startingScore', 'scorePerRp'], number),
  objectives: table(hex, number),
});

/** These are read on their own: each in the light of the rest, or of what is inherited. */
type Parts = Record<'extends' | 'map' | 'ruleset' | 'position', unknown>;

const schema = struct<Omit<Scenario, keyof Parts> & Parts>({
  ...heading<Scenario>(FAMILY, 'scenario'),
  ...each(['id', 'name', 'briefing'], text),
  ...each(['extends', 'map', 'ruleset', 'position'], unread),
  sides: struct<Scenario['sides']>(each(SIDES, sideSetup)),
  productionTurn: number,
  lastTurn: nullable(number),
  ...each(['neutral', 'builtMissiles'], flag),
  chits: struct<Scenario['chits']>(each(GRADES, number)),
  firstSites: list(hex),
  scrapyards: optional(struct<Scrapyards>({ hexes: list(hex), rp: number })),
  ...each(['north', 'first', 'timeWinner'], nullable(side)),
});

/** What a scenario that extends nothing may still leave out. */
const PLAIN = {
  briefing: '',
  sides: bySide(() => ({ startingScore: 0, scorePerRp: 0, objectives: {} })),
  neutral: false,
  builtMissiles: false,
  firstSites: [],
  scrapyards: NO_SCRAPYARDS,
  north: null,
  first: null,
  timeWinner: null,
};

const REQUIRED = ['map', 'ruleset', 'sides', 'productionTurn', 'lastTurn', 'chits'];

const extended = optional(builtIn<Scenario>(STANDARD_SCENARIOS));

function inheritedBy(data: unknown, base: Scenario | undefined): object {
  if (base)
    return { ...base, map: undefined, ruleset: undefined, ...titleFor(FAMILY, 'scenario', data, base.name) };
  const missing = REQUIRED.find((key) => fieldOf(data, key) === undefined);
  // A misspelt key is the likelier cause, and the schema names it.
  const misspelt =
    isObject(data) && Object.keys(data).some((key) => fieldOf(STANDARD_SCENARIOS.basic, key) === undefined);
  if (missing && !misspelt)
    throw new ReadFailure(
      'invalid',
      `The scenario has no "${missing}". Give it, or inherit it with "extends": "basic".`,
    );
  return { ...PLAIN, ...titleFor(FAMILY, 'scenario', data, 'Custom scenario') };
}

export function readScenario(data: unknown): Scenario {
  const base = readWith(extended, fieldOf(data, 'extends'), ['extends']);
  const { extends: _id, ...settings } = readWith(
    schema,
    isObject(data) ? overlay(inheritedBy(data, base), data) : data,
  );
  const part = <T>(key: keyof typeof settings, read: (value: unknown) => T): T =>
    readWith(read, settings[key], [key]);
  const map = part('map', (value) => (value === undefined && base ? base.map : readMap(value, base?.map)));
  const ruleset = part('ruleset', (value) =>
    value === undefined && base ? base.ruleset : readRuleset(value, base?.ruleset),
  );
  const position =
    settings.position === undefined ? null : part('position', (value) => readPosition(value, settings));
  const scenario = { ...settings, map, ruleset, position };
  if (!base || map === base.map || mapFaults(map).length > 0) return scenario;
  // Inherited hexes belong to another map.
  const carried = withParts(base, { map });
  const { hexes } =
    fieldOf(fieldOf(data, 'scrapyards'), 'hexes') === undefined
      ? scrapyardsOf(carried)
      : (settings.scrapyards ?? NO_SCRAPYARDS);
  return {
    ...scenario,
    firstSites: (fieldOf(data, 'firstSites') === undefined ? carried : settings).firstSites,
    scrapyards: { ...scrapyardsOf(scenario), hexes },
  };
}
