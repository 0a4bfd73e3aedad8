import { notify } from '../../../../store/notices.ts';
import type { Designer } from '../../../../ui/editor/designer.ts';
import { STANDARD_RULESET } from '../../content/standard-ruleset.ts';
import { armyProblemsOf, modelsIn } from '../../rules/design/army-stats.ts';
import type { Army } from '../../rules/design/army.ts';
import type { Design } from '../../rules/design/design.ts';
import { LIMITS } from '../../rules/limits.ts';
import { ArmyScreen } from './army/ArmyScreen.tsx';
import { DesignScreen } from './DesignScreen.tsx';
import { HomePage } from './home/HomePage.tsx';
import { standardProblems } from './standard-stats.ts';
import '../../../../ui/editor/editor.css';
import '../../../../ui/editor/fields/fields.css';
import '../../../../ui/editor/workshop/workshop.css';
import './forms/forms.css';
import './screens.css';

/** Any edit can add models, even a gunner in one design, so the limit is kept here and not by each button. */
function withinLimit(edited: Army, before: Army): Army {
  if (modelsIn(edited) <= LIMITS.models && edited.squads.length <= LIMITS.models) return edited;
  notify({ tone: 'refusal', text: `An army has at most ${LIMITS.models} models, counting crews.` });
  return before;
}

export const BRIKWARS_DESIGNER: Designer = {
  Home: HomePage,
  kinds: {
    design: { Screen: DesignScreen, problems: (design) => standardProblems(design as Design) },
    army: {
      Screen: ArmyScreen,
      problems: (army) => armyProblemsOf(army as Army, STANDARD_RULESET),
      afterEdit: (edited, before) => withinLimit(edited as Army, before as Army),
    },
  },
};
