import type { FileType } from '../../core/formats.ts';
import type { AnyScenario } from '../../core/rules.ts';
import { sameData } from '../../core/same-data.ts';
import type { HexMap } from '../../hex/map.ts';
import type { DraftContent } from '../../storage/draft-entry.ts';
import { kindOf, OWN_ID, ownCopy } from './content.ts';
import type { DraftForm } from './draft-form.ts';
import { setAt, valueAt } from './paths.ts';

export interface MapScenario extends AnyScenario {
  readonly map: HexMap;
}

/** A file that a scenario holds a copy of, under the name of its kind: a map or a ruleset. */
export interface ScenarioPart extends DraftContent {
  readonly id: string;
}

/** What the editor must know of a game's scenarios. */
export interface ScenarioShape<S extends MapScenario = MapScenario> {
  /** A map or ruleset on its own is checked and played in this one, whose values are also the standard ones. */
  readonly base: S;
  readonly builtIn: readonly S[];
  /** The built-in maps and rulesets. */
  readonly builtInParts: readonly ScenarioPart[];
  /** The scenario with another map or ruleset. */
  withPart(scenario: S, part: DraftContent): S;
}

export const partOf = (scenario: MapScenario, kind: string): ScenarioPart =>
  (kind === 'scenario' ? scenario : valueAt(scenario, [kind])) as ScenarioPart;

const editedName = ({ name }: ScenarioPart): string => `${name.replace(/ \(.*\)$/, '')} (edited)`;

/** An edited map or ruleset must not pass for a built-in one. Once it is put back, it is that one again. */
function markPart(part: ScenarioPart, builtIn: readonly ScenarioPart[]): ScenarioPart {
  if (builtIn.includes(part)) return part;
  const source = builtIn.find(({ id }) => id === part.id);
  if (source) return ownCopy(part, part.name === source.name ? editedName(source) : part.name);
  const isUnchanged = (each: ScenarioPart): boolean =>
    part.name === editedName(each) && sameData(part, ownCopy(each, part.name));
  return builtIn.find(isUnchanged) ?? part;
}

/** Marks as the player's own whatever was built in and has changed. */
export function markEdited<S extends MapScenario>(shape: ScenarioShape<S>, edited: S, before: S): S {
  let marked = shape.builtIn.some(({ id }) => id === edited.id) ? { ...edited, id: OWN_ID } : edited;
  for (const kind of new Set(shape.builtInParts.map(kindOf))) {
    const part = partOf(edited, kind);
    const builtIn = shape.builtInParts.filter((each) => kindOf(each) === kind);
    if (part !== partOf(before, kind)) marked = setAt(marked, [kind], markPart(part, builtIn));
  }
  return marked;
}

/** The editor always works on a whole scenario, even when the draft is only its map or its ruleset. */
export function scenarioForm<S extends MapScenario>(
  shape: ScenarioShape<S>,
  type: Pick<FileType<S>, 'problems'>,
  kind: string,
): DraftForm<S> {
  const open = (content: DraftContent): S =>
    kind === 'scenario' ? (content as S) : shape.withPart(shape.base, content);
  return {
    open,
    content: (scenario) => partOf(scenario, kind),
    problems: (scenario) => type.problems(scenario),
    afterEdit: (edited, before) => open(partOf(markEdited(shape, edited, before), kind)),
  };
}
