import type { ReactNode } from 'react';
import { isolated } from '../../../../core/text.ts';
import { sentenceOf } from '../../content/program-words.ts';
import { brainName } from '../../rules/design/crew.ts';
import type { Brain, MachineDesign } from '../../rules/design/design.ts';
import type { Army } from '../../rules/design/army.ts';
import type { Program } from '../../rules/design/program.ts';
import { printDice } from '../../rules/dice.ts';
import { Portrait } from '../workshop/Portrait.tsx';
import { standardStats } from '../workshop/standard-stats.ts';
import { damageText, nameOf, points, rangeText } from '../workshop/wording.ts';

export function Sentences({
  program,
  under,
}: {
  program: Program;
  under?: (line: number) => ReactNode;
}): ReactNode {
  if (program.length === 0) return <p className="muted">It has no program, so it will do nothing.</p>;
  return (
    <ol className="arena-sentences">
      {program.map((line, n) => (
        <li key={n}>
          {sentenceOf(line)} {under?.(n)}
        </li>
      ))}
    </ol>
  );
}

function factsOf(design: MachineDesign): string {
  const { cost, armor, move, weapons } = standardStats(design);
  const arms = weapons.map((weapon) => `${weapon.name} (${rangeText(weapon)}, ${damageText(weapon)})`);
  return [points(cost), `Armor ${printDice(armor)}`, `Move ${move}"`, ...new Set(arms)].join(' · ');
}

interface Props {
  readonly army: Army;
  /** Shows one Brain's program. */
  readonly children: (brain: Brain, machine: number, n: number) => ReactNode;
}

/** Each of an army's machines, with its figures and its Brains. */
export function Lineup({ army, children }: Props): ReactNode {
  return army.machines.map(({ count, design }, machine) => {
    const brains = design.kind === 'vehicle' ? [] : (design.brains ?? []);
    return (
      <div key={machine} className="stack arena-machine" role="group" aria-label={isolated(nameOf(design))}>
        <div className="arena-head">
          <Portrait design={design} size={72} />
          <div className="grow">
            <h3>
              {count} × <bdi>{nameOf(design)}</bdi>
            </h3>
            <p className="muted small">{factsOf(design)}</p>
          </div>
        </div>
        {brains.map((brain, n) => (
          <div key={n} className="stack">
            {brains.length > 1 && <h4>{brainName(brains, n)}</h4>}
            {children(brain, machine, n)}
          </div>
        ))}
      </div>
    );
  });
}
