import { sameData } from '../../../../../core/same-data.ts';
import { setAt, valueAt, type ValuePath } from '../../../../../store/editor/paths.ts';
import { notify } from '../../../../../store/notices.ts';
import { DESIGNS } from '../../../content/designs.ts';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import { modelsIn } from '../../../rules/design/army-stats.ts';
import type { Army, Entry } from '../../../rules/design/army.ts';
import type { Design } from '../../../rules/design/design.ts';
import { LIMITS } from '../../../rules/limits.ts';

/** `list` leads to a squad's members or to the machines. A design that is there already counts one more. */
export function withDesign(army: Army, list: ValuePath, design: Design): Army {
  const entries = valueAt(army, list) as readonly Entry[];
  const n = entries.findIndex((entry) => sameData(entry.design, design));
  return setAt(army, [...list, n < 0 ? entries.length : n], { count: 1 + (entries[n]?.count ?? 0), design });
}

/** The smallest legal squad, under a name that no other has. */
export function withNewSquad(army: Army): Army {
  let number = army.squads.length + 1;
  const taken = new Set(army.squads.map(({ name }) => name));
  while (taken.has(`Squad ${number}`)) number++;
  const members = [
    { count: 1, design: DESIGNS.sergeant },
    { count: STANDARD_RULESET.squad.least - 1, design: DESIGNS.rifleman },
  ];
  return { ...army, squads: [...army.squads, { name: `Squad ${number}`, members }] };
}

/** The player's design of this name and kind, if the army's copy differs from it. */
export function otherVersion(own: readonly Design[], copy: Design): Design | undefined {
  const namesakes = own.filter(({ name, kind }) => name === copy.name && kind === copy.kind);
  return namesakes.some((design) => sameData(design, copy)) ? undefined : namesakes[0];
}

/** Any edit can add models, even a gunner in one design, so the limit is kept here and not by each button. */
export function withinLimit(edited: Army, before: Army): Army {
  if (modelsIn(edited) <= LIMITS.models && edited.squads.length <= LIMITS.models) return edited;
  notify({ tone: 'refusal', text: `An army has at most ${LIMITS.models} models, counting crews.` });
  return before;
}
