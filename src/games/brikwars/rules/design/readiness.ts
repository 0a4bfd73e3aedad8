import type { DesignRules } from '../ruleset.ts';
import { brainName } from './crew.ts';
import type { Design, MachineDesign } from './design.ts';
import { doubtful, type DesignProblem, type Problems } from './problem.ts';
import { ACTION_PHASES } from './program.ts';
import { statsOf } from './stats.ts';

function* check(design: MachineDesign, rules: DesignRules): Problems {
  const brains = design.kind === 'vehicle' ? [] : (design.brains ?? []);
  const stats = statsOf(design, rules);
  const { pilot, gunners, weapons } = stats;
  const moves = stats.move > 0 || (stats.kind === 'robot' && stats.jump !== null);
  if (design.kind === 'building') {
    if (weapons.length > 0 && gunners.length + brains.length === 0) {
      yield doubtful('8.1', ['gunners'], 'No one is there to fire its weapons.', 'Add a gunner or a Brain.');
    }
  } else if (
    !pilot &&
    (moves ? !brains.some((brain) => brain.drives) : gunners.length + brains.length === 0)
  ) {
    const [rule, mend] =
      design.kind === 'robot' ? ['RV.4', 'Add a pilot, or a Brain that drives.'] : ['7.1.1', 'Add a pilot.'];
    yield doubtful(rule, ['pilot'], 'No one is at the controls.', mend);
  }
  for (const [n, { program = [], drives }] of brains.entries()) {
    const name = brainName(brains, n);
    const path = ['brains', n, 'program'];
    const phases = new Set(program.map(({ action }) => ACTION_PHASES[action.kind]));
    if (program.length === 0) {
      yield doubtful(
        'RV.4.1',
        path,
        `${name} has no program, so it will do nothing.`,
        'Give it a line or two.',
      );
    } else if (drives && moves && !phases.has('move')) {
      yield doubtful(
        'RV.4.1',
        path,
        `${name} drives, but is never told to move.`,
        'Add a line that moves it.',
      );
    } else if (
      brains.length === 1 &&
      !pilot &&
      !phases.has('combat') &&
      weapons.some(({ range }) => range > 0)
    ) {
      yield doubtful('RV.4.1', path, `${name} is never told to fire.`, 'Add a line that fires.');
    }
  }
}

/** Warnings of what would leave a legal design idle in a battle, such as having no pilot. */
export const readinessOf = (design: Design, rules: DesignRules): DesignProblem[] =>
  design.kind === 'trooper' ? [] : [...check(design, rules)];
