import { SIDES } from '../../../../core/sides.ts';
import { normalize } from '../../../../core/text.ts';
import { builtIn, overlay } from '../../../../files/inherit.ts';
import { ReadFailure } from '../../../../files/read-failure.ts';
import { readMap } from '../../../../files/read-map.ts';
import {
  each,
  fieldOf,
  list,
  nullable,
  optional,
  readWith,
  struct,
  table,
  union,
  unread,
  type Schema,
} from '../../../../files/schema.ts';
import { flag, number, side, text } from '../../../../files/values.ts';
import { heading, titleFor } from '../../../../files/versions.ts';
import { PLAIN_SCENARIO, STANDARD_SCENARIOS } from '../../content/scenarios.ts';
import { UNIT_TYPES } from '../../rules/ruleset.ts';
import type { Group, Recon, Scenario, SideSetup, Victory } from '../../rules/scenario.ts';
import { FAMILY } from '../family.ts';
import { position } from './position.ts';
import { readRuleset } from './ruleset.ts';
import { edge, period, region } from './values.ts';

const wholeGroup = struct<Group>({
  budget: number,
  turn: number,
  earlyOn: nullable(number),
  edges: list(edge),
  region,
});

/** With only a budget, it starts anywhere on the map. */
const group: Schema<Group> = (value) =>
  wholeGroup(overlay({ turn: 0, earlyOn: null, edges: [], region: 'anywhere' }, value));

const sideSetup = struct<SideSetup>({
  groups: list(group),
  ...each(['mostUnits', 'mostAircraft'], nullable(number)),
  ...each(['least', 'most'], struct<SideSetup['most']>(each(UNIT_TYPES, optional(number)))),
  camouflage: flag,
  minefields: number,
  depot: nullable(
    struct<NonNullable<SideSetup['depot']>>({ helltanks: number, place: text, radius: number }),
  ),
  heldEdges: list(edge),
  objectives: table(text, number),
  canalPoints: number,
  escape: nullable(struct<NonNullable<SideSetup['escape']>>({ edge, points: number })),
});

/** These are read on their own, in the light of what is inherited. */
type Parts = Record<'extends' | 'map' | 'ruleset', unknown>;

const schema = struct<Omit<Scenario, keyof Parts> & Parts>({
  ...heading<Scenario>(FAMILY, 'scenario'),
  ...each(['id', 'name', 'briefing'], text),
  period,
  periods: list(period),
  ...each(['extends', 'map', 'ruleset'], unread),
  sides: struct<Scenario['sides']>(each(SIDES, sideSetup)),
  lastTurn: nullable(number),
  highways: flag,
  recon: nullable(struct<Recon>(each(['points', 'turnsAway', 'within'], number))),
  victory: union<Victory, 'kind'>('kind', {
    points: {},
    hold: { side, place: text },
    breakthrough: { side, edge, weapons: number, damage: number },
  }),
  position: nullable(position),
});

const extended = optional(builtIn<Scenario>(STANDARD_SCENARIOS));

function inheritedBy(data: unknown, base: Scenario): object {
  const kind = fieldOf(fieldOf(data, 'victory'), 'kind');
  // The terms of one kind of victory mean nothing to another.
  const victory = typeof kind === 'string' && normalize(kind) !== base.victory.kind ? {} : base.victory;
  return {
    ...base,
    victory,
    map: undefined,
    ruleset: undefined,
    ...titleFor(FAMILY, 'scenario', data, base.name),
  };
}

export function readScenario(data: unknown): Scenario {
  const base = readWith(extended, fieldOf(data, 'extends'), ['extends']) ?? PLAIN_SCENARIO;
  const {
    extends: _id,
    map,
    ruleset,
    ...settings
  } = readWith(schema, overlay(inheritedBy(data, base), data));
  if (base === PLAIN_SCENARIO && fieldOf(data, 'period') === undefined)
    throw new ReadFailure(
      'invalid',
      'The scenario has no "period". Give one from "A" to "G", or inherit it with "extends": "delaying-action".',
    );
  return {
    ...settings,
    map: map === undefined ? base.map : readWith((value) => readMap(value, base.map), map, ['map']),
    ruleset:
      ruleset === undefined
        ? base.ruleset
        : readWith((value) => readRuleset(value, base.ruleset), ruleset, ['ruleset']),
  };
}
