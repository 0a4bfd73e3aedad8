import type { Designer } from '../../../../ui/editor/designer.ts';
import { STANDARD_RULESET } from '../../content/standard-ruleset.ts';
import { armyProblemsOf } from '../../rules/design/army-stats.ts';
import type { Army } from '../../rules/design/army.ts';
import type { Design } from '../../rules/design/design.ts';
import { ArmyScreen } from './army/ArmyScreen.tsx';
import { withinLimit } from './army/edits.ts';
import { DesignScreen } from './DesignScreen.tsx';
import { HomePage } from './home/HomePage.tsx';
import { standardProblems } from './standard-stats.ts';
import '../../../../ui/editor/editor.css';
import '../../../../ui/editor/fields/fields.css';
import '../../../../ui/editor/my-work/my-work.css';
import './forms/forms.css';
import './screens.css';
import './bill.css';
import './gallery.css';
import './army/army.css';

export const BRIKWARS_DESIGNER: Designer = {
  Home: HomePage,
  arena: async () => (await import('../arena/ArenaRoute.tsx')).ArenaRoute,
  kinds: {
    design: { Screen: DesignScreen, problems: (design) => standardProblems(design as Design) },
    army: {
      Screen: ArmyScreen,
      problems: (army) => armyProblemsOf(army as Army, STANDARD_RULESET),
      afterEdit: (edited, before) => withinLimit(edited as Army, before as Army),
    },
  },
};
